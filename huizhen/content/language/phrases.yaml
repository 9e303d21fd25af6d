# Ways to name options in a typed answer, as regular expressions.
all: {en: "(yes,? )?(all|all of (them|these|those|the above)|everything)", zh: "(这些|以上)?(全部?|全?都)有|全部"}
yes: {en: "(y|yes|yeah|yep|yup|correct|exactly|sure)(,? (please|thanks|sorry|it was))?", zh: "[是对嗯]+[的啊]?|没错|正确"}
ordinals: {en: first second third fourth fifth sixth seventh eighth ninth tenth, zh: 第一 第二 第三 第四 第五 第六 第七 第八 第九 第十}
filler: {en: "yes|the|ones?|options?|numbers?|and", zh: "有|是|个|项|条|和|第|选"}

# Other turns of phrase, as regular expressions. Case does not count.
for_oneself:
  en: '\b(am i (taking|on|allergic|overweight|obese)|(can|could|should|may|do) i (also |still |safely )?(take|drink|eat)|my (own |last |latest |recent )?(medicines?|medications?|meds|results?|records?|labs?|lab reports?|blood tests?))\b'
  zh: '我(自己|还?(能|可以|能不能)[吃喝服]|正?在吃|的(用?药|病历|化验|检查|报告|体检))'
own_results:
  en: '\b(records?|on file|(last|latest|recent|previous) (\w+ )?(results?|readings?|tests?|labs?|values?|levels?)|my (last|latest|recent))\b|^(what|which|how|list|show|when)\b[^.,]*\b(my|his|her|am i|do i)\b[^.,]*$'
  zh: '病历|档案|记录|^[^，,。]*(我|最近|最新|上一?次|[去今]年)[^，,。]*(多少|怎么样|如何|哪些|什么|趋势|正常吗|达标)[^，,。]*$'
born_in:
  en: '\b(?:born|dob|date of birth|birth ?date)\b[^.]{0,20}?\b((?:19|20)\d\d)\b'
  zh: '(?<!\d)((?:19|20)?\d\d)年(?:\d{1,2}月(?:\d{1,2}[日号])?)?(?:出?生|的(?=\W|$))'
name:
  en: '\b(?:my|his|her) name(?: is|''s) ((?-i:[A-Z][\w''-]+(?: [A-Z][\w''-]+)*)|[a-z]+)'
  zh: '[我他她](?:的?名字[叫是]|叫)(?![了不他她你救醒])([一-鿿][一-鿿][一-鿿]?)(?=\W|\d|今年|$)'
# All that may stand beside a period, in "and last year?".
and_then: {en: 'and|(what|how) about|in|for|during|over|the|since|then', zh: '那么?|还有|的|呢|以来|怎么样'}
weight_question:
  en: '\b((over|under)weight|obese|too (fat|thin|heavy)|(healthy|normal) weight|weight (ok|okay|normal|healthy))\b'
  zh: '超重|肥胖|[算太偏][胖瘦]|[胖瘦]吗|胖不胖|体重(正常|标准)'
# The whole of a question about what a disease is like.
about_a_disease:
  en: '^(is|are) (?!(it|this|that|my|his|her|our)\b)[\w '']+ (contagious|infectious|catching|hereditary|genetic|inherited|curable|common)\W*$'
  zh: '^(?!.*[我他她这])\w+(传染|遗传)吗\W*$'
# An option of a model's that only repeats the "none of these" that code adds.
says_none: {en: '^(none|neither|nothing) (of|like)\b', zh: '^(确定|以上|这些)?[都均](没有|不是|无)'}
