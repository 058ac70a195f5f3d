import doors from '../../assets/knowledge/doors.scl?raw'
import feelings from '../../assets/knowledge/feelings.scl?raw'
import gaits from '../../assets/knowledge/gaits.scl?raw'
import hazards from '../../assets/knowledge/hazards.scl?raw'
import ideas from '../../assets/knowledge/ideas.scl?raw'
import kinds from '../../assets/knowledge/kinds.scl?raw'
import manners from '../../assets/knowledge/manners.scl?raw'
import marks from '../../assets/knowledge/marks.scl?raw'
import motives from '../../assets/knowledge/motives.scl?raw'
import parts from '../../assets/knowledge/parts.scl?raw'
import sailing from '../../assets/knowledge/sailing.scl?raw'
import secrets from '../../assets/knowledge/secrets.scl?raw'
import stock from '../../assets/knowledge/stock.scl?raw'
import strength from '../../assets/knowledge/strength.scl?raw'
import wants from '../../assets/knowledge/wants.scl?raw'
import ways from '../../assets/knowledge/ways.scl?raw'

/** Only an ensemble is told these files' facts, which would slow the planner and mean nothing to it. */
export const ENSEMBLE_LIBRARY = { 'kinds.scl': kinds, 'sailing.scl': sailing }

/** The general knowledge library, by file name. */
export const LIBRARY: Record<string, string> = {
  'parts.scl': parts,
  'strength.scl': strength,
  'marks.scl': marks,
  'motives.scl': motives,
  'wants.scl': wants,
  'manners.scl': manners,
  'stock.scl': stock,
  'ideas.scl': ideas,
  'doors.scl': doors,
  'ways.scl': ways,
  'feelings.scl': feelings,
  'hazards.scl': hazards,
  'secrets.scl': secrets,
  'gaits.scl': gaits,
  ...ENSEMBLE_LIBRARY,
}
