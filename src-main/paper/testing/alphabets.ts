import { composeShow } from '#core/planner/pipeline'
import { applyEdits } from '#core/show/edits/apply'
import { ROOM, scene } from '#core/testing/shows'

/** A name and a speech in each. */
export const ALPHABETS = {
  Latin: ['THẢO', 'The office ferry is late (again), và chuyến phà lại đến muộn rồi.'],
  Greek: ['ΕΛΕΝΗ', 'Το πλοίο άργησε πάλι, και η σούπα δεν περιμένει. Ἄνδρα μοι ἔννεπε.'],
  Cyrillic: ['МАРТА', 'Паром опять опаздывает, а суп ждать не станет, ты же знаешь.'],
  Hebrew: ['דנה', 'המעבורת שוב מאחרת (כמו תמיד), והמרק לא יחכה לנו. שָׁלוֹם עֲלֵיכֶם!'],
  Arabic: ['ليلى', 'تأخرت العبّارة مرة أخرى، ولا ينتظر الحساء. السَّلَامُ عَلَيْكُمْ، أين الأولاد؟'],
  Persian: ['پروین', 'کشتی باز هم دیر کرده است و من نمی‌خواهم چشم به راه بمانم.'],
  Urdu: ['ثریا', 'کشتی پھر دیر سے آئی ہے، بڑے لڑکے ٹھنڈا کھانا نہیں کھائیں گے۔'],
  Simplified: ['小芳', '渡船又晚点了，汤可不等人。他说：“骨头直接放在门口……”我们走吧！'],
  Traditional: ['阿美', '渡船又誤點了，湯可不等人。他說：「骨頭直接放在門口。」我們走吧！'],
  Japanese: ['花子', '船がまた遅れています。スープは待ってくれませんし、骨も直に門の前です。'],
  Korean: ['민수', '배가 또 늦었어요. 국은 기다려 주지 않으니까 먼저 드세요.'],
  Devanagari: ['सीता', 'किश्ती फिर देर से आई है, और क्षत्रिय विद्यार्थी प्रतीक्षा नहीं करेंगे।'],
  Thai: ['สมชาย', 'เรือข้ามฟากมาสายอีกแล้วและน้ำแกงก็ไม่รอใครผู้ใหญ่ที่นี่รู้ดีทุกคน'],
  Bengali: ['রমা', 'নৌকো আবার দেরি করেছে, কিন্তু আমরা অপেক্ষা করব না।'],
  Tamil: ['கமலா', 'படகு மீண்டும் தாமதமாக வந்தது, கொஞ்சம் பொறுங்கள்.'],
  Telugu: ['లక్ష్మి', 'పడవ మళ్ళీ ఆలస్యంగా వచ్చింది, కొంచెం ఆగండి.'],
  Gujarati: ['મીરા', 'હોડી ફરી મોડી પડી છે, કૃપા કરીને પ્રતીક્ષા કરો.'],
  Gurmukhi: ['ਸਿਮਰਨ', 'ਕਿਸ਼ਤੀ ਫਿਰ ਦੇਰ ਨਾਲ ਆਈ ਹੈ, ਥੋੜ੍ਹਾ ਰੁਕੋ।'],
  Kannada: ['ಗೌರಿ', 'ದೋಣಿ ಮತ್ತೆ ತಡವಾಗಿ ಬಂದಿದೆ, ಸ್ವಲ್ಪ ನಿಲ್ಲಿ.'],
  Malayalam: ['രാധ', 'വള്ളം വീണ്ടും വൈകി, കുറച്ചു നേരം കാത്തിരിക്കൂ.'],
  Sinhala: ['මාලා', 'බෝට්ටුව නැවතත් ප්‍රමාදයි, ටිකක් ඉන්න.'],
  Khmer: ['សុភា', 'សាឡាងមកយឺតទៀតហើយ សូមរង់ចាំបន្តិច។'],
  Lao: ['ນ້ອຍ', 'ເຮືອມາຊ້າອີກແລ້ວ ກະລຸນາລໍຖ້າບຶດໜຶ່ງ'],
  Myanmar: ['မြမြ', 'ကူးတို့ နောက်ကျပြန်ပြီ၊ ခဏစောင့်ပါ။'],
  Ethiopic: ['አልማዝ', 'ጀልባው እንደገና ዘገየ፣ እባክህ ትንሽ ጠብቅ።'],
  Armenian: ['ԱՆԻ', 'Լաստանավը նորից ուշանում է, մի քիչ սպասիր։'],
  Georgian: ['ნინო', 'ბორანი ისევ იგვიანებს, ცოტა დაიცადე.'],
  Emoji: ['BO', 'Bravo 🎭 👍🏽 👩‍🚀 ❤️ encore'],
}

/** A show of names and speeches. A move and a light cue go on a word of the first. */
export function showOf(speeches, word = 0) {
  const names = [...new Set(speeches.map(([name]) => name))]
  const show = composeShow(
    scene({
      cast: Object.fromEntries(
        names.map((name, at) => [name, [-4 + 1.3 * (at % 7), 0.8 + 1.7 * Math.floor(at / 7)]]),
      ),
      set: ROOM,
      script: speeches.map(([name, text]) => `@${name}\n${text}`).join('\n\n'),
      composed: true,
      moves: [{ who: names[0], kind: 'cross', to: [0, 3], line: 0, word }],
    }),
  )
  const [{ id, lines }] = show.scenes
  const remark = {
    id: 'r1',
    kind: 'light',
    number: '7',
    text: lines[0].text.slice(0, 20),
    line: lines[0].id,
    word,
  }
  return applyEdits(show, [{ kind: 'putRemark', scene: id, remark }]).show
}
