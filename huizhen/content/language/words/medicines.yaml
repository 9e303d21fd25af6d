# Model-written, not reviewed by a clinician.
# Words for taking a medicine and for being allergic to one.

allergic_to:
  en: [(allergic|allergy|allergies|allergic reaction|anaphylaxis|intolerant) to, "allergies:",
    "allergy:"]
  zh: ["过敏史:", "过敏药物:"]
# After the name of a medicine.
allergy_after: {en: [allergy], zh: [过敏]}
allergy:
  en: [(drug|medicine|medication) allergy,
    allergic to (anything|any medicine|any medication|any drug)]
  zh: [(药物|食物药物|药物食物|食物及药物|药物及食物)过敏, 过敏的药]
# Beside "no allergies", these bring in the one that there is.
except:
  en: [(except|apart from|aside from|other than|besides)( for| to|)]
  zh: [除了(对|), 除(对|), (但|但是|不过)对]
# So do these, in answer to the question or after "no other allergies".
only:
  en: [(just|only|but)( to| for|)]
  zh: [(就|就是|只|只有|只是|就只有)(对|)]
other: {en: [other], zh: [别的, 其他, 其它]}
not_a_medicine:
  en: [nut, peanut, shellfish, seafood, fish, shrimp, egg, milk, dairy, wheat, gluten, soy, sesame,
    pollen, grass, dust, mite, cat, dog, pet, bee, wasp, latex, nickel, mold, mould, food, fruit,
    strawberry, something, none, nothing]

takes:
  en: [take, took, taken, (am|is|are|been|currently|not|was) on, use, using, prescribed, started on,
    while on, (put|started) (me|him|her) on, (since|after) starting, (have|has) to take,
    still on, (doctor|gp) (has |)(gave|given) (me|him|her)]
  zh: [在吃, 吃, 吃了, 吃着, 吃过, 服, 服用, 口服, 在服, 在用, 用, 用了, 使用, 注射, 在打,
    (每天|天天|一直|长期)(都|)要(吃|服), (医生|大夫|医院|门诊|给我|给他|给她)(又|还|刚|新|)(开|配)(了|的|的是),
    (医生|大夫)(让|叫|要)(我|他|她|)(吃|服|用)]
medicines:
  en: [medicine, medication, meds, pill, tablet]
  zh: [药, 药物, 用药]
# Before "take": the medicine is only being considered.
asks_leave:
  en: [(can|could|should|may|shall|do) (i|he|she|we|you), to, should, can]
  zh: [能, 可以, 该, 应该, 要, 需要, 能不能, 能否, 想, 怎么,
    (能|可以|能不能|能否|想)(再|同时|一起)]
# A medicine in the same clause is not yet taken.
considers:
  en: [(thinking|thought) (of|about), considering, (want|wants|like|plan|planning|going) to, suggested,
    recommended, (read|heard) (about|that), reaction to, (ok|okay|safe|fine|alright) if (i|he|she),
    (ask|asking|wondering) about, instead of, never (had|tried|taken)]
  zh: [打算, 准备, 考虑, 建议, 推荐, 听说, 想(买|试|换|加|问)]
# Says why it is taken, and does not end a list.
purpose: {en: [for]}
# Between a name and a number, these make the number a dose: "potassium tablets 2".
dose_form:
  en: [capsule, supplement, tab, sachet]
  zh: [片, (缓释|控释|肠溶|泡腾|咀嚼)(片|胶囊), 胶囊, 颗粒, 口服液, 注射液]
# So do these, after the number of something that is taken.
how_often:
  en: [daily, nightly, weekly, (a|per|each|every) (day|night|morning|week), once, twice, at (night|bedtime)]
  zh: [每天, 每日, 每晚, 每次, 一天, 一日]
stopped:
  en: [stopped, quit, came off, discontinued, no longer, used to (take|use|be on)]
  zh: [停了, 停用, 停掉, 已停, 不吃了, 没再吃, 不再]

mask:
  en: [take (a|the) (test|look|shower|bath|walk|nap|break|breath|deep breath), (not|never) stopped]
  zh: [舒服, 衣服, 没用, 不用, 作用, 费用, 用力, 吃饭, 吃力, 药店, 药房, 山药, 农药,
    (吃|用)(点|些|)(什么|啥|哪种)药]
