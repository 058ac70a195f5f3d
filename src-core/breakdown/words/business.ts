// The words that set someone to stage business.

/** A goal of the business library, and for one with no end of its own, how long it lasts. */
export interface Business {
  goal: string
  lasts?: 'a while' | 'until they speak' | 'until they move'
}

export const BUSINESS: [Business, ...frames: string[]][] = [
  [{ goal: 'clear' }, 'clear away|off? PIECE'],
  [
    { goal: 'serve_drinks' },
    'serve out? drinks|wine|sherry|tea|coffee|champagne',
    'hand|pass round drinks|wine|sherry|tea|coffee|champagne',
  ],
  [{ goal: 'answer' }, 'answer DOOR'],
  [{ goal: 'open' }, 'let SELF in at|by DOOR'],
  [
    { goal: 'guard', lasts: 'until they move' },
    'stand|keep|mount guard|watch at|by|over|beside|on DOOR|PIECE|MARK',
  ],
  [{ goal: 'stand_guard', lasts: 'until they move' }, 'stand|keep|mount guard|watch'],
  [{ goal: 'search_for' }, 'search|hunt|look room? for PROP'],
  [{ goal: 'search_the_room' }, 'search|ransack room|stage|house'],
  [{ goal: 'pace', lasts: 'a while' }, 'pace', 'walk|stride|march|tramp up and down'],
  [
    { goal: 'chat_with', lasts: 'until they speak' },
    'chat|converse|gossip apart? with|to WHOM',
    'chat|converse|gossip',
    'talk apart|together',
  ],
]
