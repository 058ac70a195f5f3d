import iconv from 'iconv-lite'

/** One Han character is drawn differently in each of these. */
export type HanForms = 'zh-Hans' | 'zh-Hant' | 'ja' | 'ko'

const [HAN, KANA, HANGUL] = [/\p{sc=Han}/gu, /[\p{sc=Hira}\p{sc=Kana}]/gu, /\p{sc=Hangul}/gu]

/** Whether a character is in the set in everyday use: GB 2312, Big5, JIS X 0208 or KS X 1001. */
const IS_USED: Record<HanForms, (sign: string) => boolean> = {
  'zh-Hans': (sign) => iconv.encode(sign, 'gbk').every((byte) => byte > 0xa0),
  'zh-Hant': (sign) => iconv.encode(sign, 'big5').length > 1,
  ja: (sign) => iconv.encode(sign, 'shift_jis').length > 1,
  ko: (sign) => iconv.encode(sign, 'euc-kr').length > 1,
}

/** Kana and hangul are far commoner than this in their own languages, and rarer in Chinese. */
const TELLING_SHARE = 0.1

/** By a text's kana or hangul, or else by who uses its characters. `usual` wins a tie. */
export function hanFormsOf(text: string, usual?: HanForms): HanForms | undefined {
  const han = text.match(HAN) ?? []
  const [kana, hangul] = [text.match(KANA)?.length ?? 0, text.match(HANGUL)?.length ?? 0]
  if (Math.max(kana, hangul) > TELLING_SHARE * han.length) return kana > hangul ? 'ja' : 'ko'
  if (han.length === 0) return undefined
  const signs = [...new Set(han)]
  const rivals: HanForms[] = usual ? [usual, 'zh-Hans', 'zh-Hant'] : ['zh-Hans', 'zh-Hant', 'ja']
  // Japanese and Korean names use rare characters, which do not make them Chinese.
  if (usual && !usual.startsWith('zh') && signs.length <= 4) return usual
  const counts = rivals.map((forms) => signs.filter(IS_USED[forms]).length)
  return rivals[counts.indexOf(Math.max(...counts))]
}
