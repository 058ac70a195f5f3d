import doors from '../../assets/knowledge/doors.scl?raw'
import feelings from '../../assets/knowledge/feelings.scl?raw'
import gaits from '../../assets/knowledge/gaits.scl?raw'
import hazards from '../../assets/knowledge/hazards.scl?raw'
import kinds from '../../assets/knowledge/kinds.scl?raw'
import marks from '../../assets/knowledge/marks.scl?raw'
import motives from '../../assets/knowledge/motives.scl?raw'
import parts from '../../assets/knowledge/parts.scl?raw'
import sailing from '../../assets/knowledge/sailing.scl?raw'
import secrets from '../../assets/knowledge/secrets.scl?raw'
import strength from '../../assets/knowledge/strength.scl?raw'
import ways from '../../assets/knowledge/ways.scl?raw'

/** Only an ensemble is told these files' facts, which would slow the planner and mean nothing to it. */
export const ENSEMBLE_LIBRARY = { 'kinds.scl': kinds, 'sailing.scl': sailing }

/** The general knowledge library, by file name. */
export const LIBRARY: Record<string, string> = {
  'parts.scl': parts,
  'strength.scl': strength,
  'marks.scl': marks,
  'motives.scl': motives,
  'doors.scl': doors,
  'ways.scl': ways,
  'feelings.scl': feelings,
  'hazards.scl': hazards,
  'secrets.scl': secrets,
  'gaits.scl': gaits,
  ...ENSEMBLE_LIBRARY,
}
