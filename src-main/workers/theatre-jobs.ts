import { endsOf } from '#core/export/scene-ends'
import { troublesIn } from '#core/export/venue-troubles'
import { prepare, takeOfScene } from '#core/planner/pipeline'
import type { Staging } from '#core/show/show'
import type { Units } from '#core/show/units'
import { sightFromEverySeat } from '#core/stagecraft/seat-map'

const takeOf = (staging: Staging) => takeOfScene(prepare(staging))

export const THEATRE_JOBS = {
  venue: async (bytes: Uint8Array) => (await import('./read-venue')).readVenue(bytes),

  seats: async ({ bytes, units }: { bytes: Uint8Array; units: Units }) =>
    (await import('./read-venue')).readSeats(bytes, units),

  sight: (staging: Staging) => sightFromEverySeat(takeOf(staging)),

  troubles: (staging: Staging) => troublesIn(takeOf(staging), staging.cast),

  ends: (staging: Staging) => endsOf(staging.scene, takeOf(staging)),
}
