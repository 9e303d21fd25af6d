# Model-written, not reviewed by a clinician.
# Whom a user may consult for, and the words for them.

self:
  label: {en: you, zh: 您}
  unique: true
  en: [i, me, myself]
  zh: [本人, 我自己]
someone:
  label: {en: the person you describe, zh: 您描述的这位患者}
  en: [patient, pt, someone, somebody, (this|a|the) person, presents (with|to), is brought,
    stranger]
  zh: [患者, 病人, 患儿, 老人, 老人家, 有人, 有个人, 路人, 伤者]
mother:
  label: {en: your mother, zh: 您的母亲}
  kin: true
  unique: true
  sex: female
  en: [mother, mom, mum, mommy, mummy, mama]
  zh: [妈, 妈妈, 母亲, 老妈, 家母, 老娘]
father:
  label: {en: your father, zh: 您的父亲}
  kin: true
  unique: true
  sex: male
  en: [father, dad, daddy, papa]
  zh: [爸, 爸爸, 父亲, 老爸, 家父, 爹, 老豆]
wife:
  label: {en: your wife, zh: 您的妻子}
  unique: true
  sex: female
  en: [wife]
  zh: [老婆, 妻子, 太太, 媳妇, 夫人]
husband:
  label: {en: your husband, zh: 您的丈夫}
  unique: true
  sex: male
  en: [husband, hubby]
  zh: [老公, 丈夫, 我先生]
partner:
  label: {en: your partner, zh: 您的伴侣}
  unique: true
  may_mean: [wife, husband]
  en: [partner, spouse, boyfriend, girlfriend, fiance, fiancee]
  zh: [爱人, 老伴, 伴侣, 对象, 男朋友, 女朋友, 男友, 女友, 未婚(夫|妻)]
son:
  label: {en: your son, zh: 您的儿子}
  sex: male
  young: true
  may_mean: [child, baby]
  en: [son, stepson]
  zh: [儿子, (大|小)儿子]
daughter:
  label: {en: your daughter, zh: 您的女儿}
  sex: female
  young: true
  may_mean: [child, baby]
  en: [daughter, stepdaughter]
  zh: [女儿, (大|小)女儿, 闺女]
child:
  label: {en: your child, zh: 您的孩子}
  young: true
  may_mean: [son, daughter, baby, grandchild, someone]
  en: [child, kid, kiddo, toddler, little one, teenager]
  zh: [孩子, 小孩, 小孩子, 娃, 娃娃, 小朋友, 小儿, 细路, 细路仔, 仔仔, 囡囡, 囝囝, 崽崽, 娃儿, 小家伙]
baby:
  label: {en: your baby, zh: 您的宝宝}
  young: true
  may_mean: [son, daughter, child, grandchild, someone]
  en: [baby, infant, newborn]
  zh: [宝宝, 我家宝, 我家宝宝, 我家宝贝, 婴儿, 新生儿, 宝贝, (男|女)(宝|宝宝), 小宝, 二宝, 大宝, 小毛头, 毛毛头, 奶娃, 小月龄, 婴仔, 苏虾, bb]
brother:
  label: {en: your brother, zh: 您的兄弟}
  kin: true
  sex: male
  en: [brother]
  zh: [哥哥, 弟弟, 哥, 弟]
sister:
  label: {en: your sister, zh: 您的姐妹}
  kin: true
  sex: female
  en: [sister]
  zh: [姐姐, 妹妹, 姐, 妹]
grandmother:
  label: {en: your grandmother, zh: 您的祖母或外祖母}
  kin: true
  sex: female
  en: [grandmother, grandma, granny, gran, nan, nana]
  zh: [奶奶, 外婆, 姥姥, 祖母, 外祖母, 阿嬷, 阿嫲, 嫲嫲, 阿婆]
grandfather:
  label: {en: your grandfather, zh: 您的祖父或外祖父}
  kin: true
  sex: male
  en: [grandfather, grandpa, granddad, grandad]
  zh: [爷爷, 外公, 姥爷, 祖父, 外祖父, 阿公, 阿爷]
grandchild:
  label: {en: your grandchild, zh: 您的孙辈}
  young: true
  en: [grandchild, grandson, granddaughter]
  zh: [孙子, 孙女, 外孙, 外孙女]
mother_in_law:
  label: {en: your mother-in-law, zh: 您的婆婆或岳母}
  unique: true
  sex: female
  en: [(mother|mom|mum) in law, (wife|husband)'s (mother|mom|mum)]
  zh: [婆婆, 岳母, 丈母娘]
father_in_law:
  label: {en: your father-in-law, zh: 您的公公或岳父}
  unique: true
  sex: male
  en: [(father|dad) in law, (wife|husband)'s (father|dad)]
  zh: [公公, 岳父, 老丈人]
relative:
  label: {en: your relative, zh: 您的亲属}
  kin: true
  en: [relative, aunt, auntie, uncle, cousin, niece, nephew, parent, sibling, family history,
    family member, (brother|sister|son|daughter) in law]
  zh: [亲戚, 家人, 家里人, 家属, 家长, 父母, 家族, 叔叔, 阿姨, 舅舅, 舅妈, 姑姑, 姑妈, 伯伯, 大伯,
    小姨, 婶婶, 侄子, 侄女, 外甥, 外甥女, (表|堂)(哥|姐|弟|妹), 嫂子, 姐夫, 儿媳, 儿媳妇, 女婿]
friend:
  label: {en: your friend, zh: 您的朋友}
  en: [friend, roommate, flatmate, housemate, colleague, coworker, co worker, neighbour, neighbor,
    classmate, mate, buddy, pal, boss, teammate]
  zh: [朋友, 同事, 同学, 室友, 舍友, 邻居, 闺蜜]
