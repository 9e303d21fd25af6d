# Model-written, not reviewed by a clinician.
# Numbers in words.

digits: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
  ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
  seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50,
  sixty: 60, seventy: 70, eighty: 80, ninety: 90, 零: 0, 一: 1, 二: 2, 两: 2, 俩: 2, 三: 3, 仨: 3, 四: 4,
  五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
multipliers: {hundred: 100, thousand: 1000, 十: 10, 百: 100, 千: 1000}
point: [point, 点]

# These count only before a unit.
vague:
  0.5: {en: [half a, half an], zh: [半]}
  0.75: {zh: [大半]}
  1: {en: [a, an, the (past|last)], zh: [一整]}
  2: {en: [(a |)couple( of|)]}
  3: {en: [(a |)few, several, some], zh: [几, 数]}
  4: {en: [many], zh: [好几, 多, 好多, 很多]}

half: {en: [and a half], zh: [半, 个半]}
odd: {en: [something], zh: [多, 几, 余, 来, 个多, 点几]}
to: {en: ["-", "~", to, or], zh: [到, 至]}

not_numbers:
  en: [(no|this|that|which) one, one (of|side), how many]
  zh: [一(直|点|些|下|样|起|般|定|边|侧|阵|会|旦|切|共|动|早|开始), 十分(疼|痛|难受|严重|不|担心),
    万一, 十二指肠, 三叉, 四肢, 五官, (周|星期|礼拜)(一|二|三|四|五|六), 半(夜|边|身),
    一天(比一天|到晚), 有一天, 前(两|几)天, 这(两|几)天]
