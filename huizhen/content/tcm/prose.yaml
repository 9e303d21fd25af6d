# Model-written, not reviewed by a clinician.
# Regular expressions, tried on quotations and on a model's words, in lower case and simplified script.

# An amount that can only be a dose.
dose: '(\d|[一二两三四五六七八九十百半])\s*(钱|两(?![分天周次个小杯碗])|[克丸粒剂帖]|毫[克升]|(m?g|ml|grams?|qian|liang)(?![a-z]))'

# Any measure of the old books. In a quotation, each is left out.
measure: '各?(\d+(\.\d+)?|[一二两三四五六七八九十百半数]+)\s*(方寸匕|钱匕|[钱两分厘铢斤升合斗枚个片粒丸条只握茎尺寸杯盏碗匙服剂帖克]|毫[克升]|(m?g|ml|grams?|qian|liang)(?![a-z]))半?|方寸匕|等分|如.{1,3}大'

# The mark of a remedy's name. Where it is not a built-in formula's, nobody knows what is in it.
remedy: '[汤丸丹膏]|颗粒|胶囊|口服液|注射液|饮子|[饮煎]主之|(?<![发疏宣消解温辛扩涣耗分不])散(?![寒热结步瘀邪风心])|\b(decoctions?|pills?|powders?|granules?|capsules?|injections?|tang|wan|san)\b'

# The mark of an acupoint's name.
acupoint: '(?<![一二三个些等的此该诸取选配])穴(?!位)|\b(lu|li|st|sp|ht|si|bl|ki|pc|te|gb|lr|gv|cv) ?-?\d+'

needling: '(?<![如时])针(?!对|[刺扎]?[样般])|灸|放血|刺络|\b(needl|acupuncture|moxa|moxibustion|prick|bloodlet)'
trunk: '[腹肚脐腰骶]|\b(belly|abdomen|tummy|navel|lower back|sacrum|waist)\b'

# What shows that a passage of a classic holds a case, a method or a formula.
classics:
  case: '(^|[\n。])\s*(某|[一-鿿]氏?\s*[(（][一二三四五六七八九十]{2}岁?[)）]|一(人|妇|男子|女))'
  method: '治法|法当|治当|治宜|当[以用先]|宜[用以]|议[用以]|治之|[。，][当宜议拟]|[法方意]。|为[主要治]'
  formula: '[汤丸散]'

# What people write around a pasted formula. A clause with any other word is reported as unchecked.
chat: '帮忙?|麻烦|请问?|看看?|查查?|核对|一下|这[个张副些]?|方子|药方|处方|中药|中医|医生|大夫|开的?|给|[我你您]们?|妈妈?|爸爸?|女儿|儿子|孩子|老[婆公]|怀孕|哺乳期?|\d+岁|今年|能不能|可不可以|可以|有没有|问题|安全|冲突|一起|正?在|平时|[能吃喝服用有是的了吗呢好还]|\b(is|are|this|these|the|it|a|my|me|i|am|m|can|could|you|please|check|herbal|herbs?|chinese|formula|prescription|safe|ok|okay|to|for|take|taking|on|with|together|also|was|given|prescribed|gave|herbalist|practitioner|doctor|pregnant|breastfeeding|son|daughter|wife|husband|mother|father|hi|hello|thanks)\b'

# In a clause that names a herb: it is being taken, or the patient is allergic to it. Neither holds if denied or asked.
taken: '(正?在|一直|每天|天天|长期|平时)(吃|服|喝)|[吃喝]着|\b(i (also )?take|takes|(am|m|is|been) (also )?(taking|on))\b'
allergic: '过敏(?!性?(鼻炎|哮喘|咳嗽|体质|结膜炎))|(?<!for )(?<!for my )\ballerg(?!ic (rhinitis|asthma))'
