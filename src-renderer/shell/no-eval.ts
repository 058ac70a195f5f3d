import { config } from 'zod'

// Zod would otherwise try eval as it builds each schema, and the content policy would complain.
config({ jitless: true })
