import { expect, test } from 'vitest'
import { rootOf } from './xml'

test.for([
  ['an unclosed tag', '<TEI><text>\n<sp></text></TEI>', /line 2.*damaged/],
  ['its own entities', '<!DOCTYPE TEI [<!ENTITY a "aa">]><TEI>&a;</TEI>', /entity/],
  ['deep nesting', '<div>'.repeat(50_000), /nested more than 200/],
  ['nesting among comments', '<a><!-- </a> -->'.repeat(300) + '</a>'.repeat(300), /nested more/],
])('XML with %s is refused', ([, text, message]) => expect(() => rootOf(text)).toThrow(message))
