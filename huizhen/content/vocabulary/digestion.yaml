# Model-written, not reviewed by a clinician.
# The stomach, bowel and liver.

abdominal_pain:
  label: {en: belly pain, zh: 肚子疼}
  en: [stomachache, stomach ache, tummy ache, bellyache, tummyache, stomachace, sore tummy, sore stomach,
    sore belly, $belly .. $pain, $pain_in .. $belly]
  zh: [腹痛, 腹疼, 肚痛, 肚疼, $belly .. $pain]

severe_abdominal_pain:
  label: {en: severe belly pain, zh: 剧烈腹痛}
  implies: [abdominal_pain]
  en: [$severe .. $belly|epigastric|quadrant|pelvic .. pain|ache, $severe .. $pain_in .. $belly,
    $belly .. $pain .. $badly, $severe .. stomachache, acute abdomen,
    $belly .. $pain .. curled up|doubled over|can't move|screaming|crying]
  zh: [急腹症, $severe .. 腹痛|肚子疼|肚子痛|胃痛|胃疼,
    腹|肚子|胃 .. 剧痛|剧烈|刀割|刀绞|特别疼|特别痛|非常疼|非常痛, 腹|肚子|胃 .. $pain .. $badly,
    腹|肚子|胃 .. $pain .. 不敢动|蜷|哭了|冒汗]

upper_abdominal_pain:
  label: {en: pain in the upper belly, zh: 上腹痛}
  implies: [abdominal_pain]
  en: [epigastric|epigastrium|upper abdomen|upper abdominal|upper belly|upper stomach|pit of my stomach|left upper quadrant .. $pain,
    $pain_in .. epigastric|epigastrium|upper abdomen|upper abdominal|upper belly|upper stomach|pit of my stomach|left upper quadrant]
  zh: [上腹|胃|心窝|剑突下|肚脐上 .. $pain]

right_upper_abdominal_pain:
  label: {en: pain under the right ribs, zh: 右上腹痛}
  implies: [upper_abdominal_pain]
  en: [right upper quadrant|ruq|upper right abdomen|right upper abdomen|right upper abdominal|upper right belly|upper right side|right ribs|right rib cage|upper right abdominal .. $pain,
    $pain_in .. right upper quadrant|ruq|upper right abdomen|right upper abdomen|right upper abdominal|upper right belly|upper right side|right ribs|right rib cage|upper right abdominal,
    murphy's sign, biliary colic]
  zh: [右上腹|右肋下|肝区|胆囊 .. $pain, 墨菲征, 胆绞痛]

lower_abdominal_pain:
  label: {en: pain in the lower belly, zh: 下腹痛}
  implies: [abdominal_pain]
  en: [lower abdomen|lower abdominal|lower belly|lower stomach|lower tummy|suprapubic|low abdominal .. $pain,
    $pain_in .. lower abdomen|lower abdominal|lower belly|lower stomach|lower tummy|suprapubic|low abdominal,
    $pain .. low down|side of my pelvis]
  zh: [下腹|小腹|小肚子|肚脐下 .. $pain]

right_lower_abdominal_pain:
  label: {en: pain in the lower right belly, zh: 右下腹痛}
  implies: [lower_abdominal_pain]
  en: [right lower quadrant|rlq|right iliac fossa|lower right abdomen|right lower abdomen|right lower abdominal|lower right abdominal|lower right belly|lower right side|lower right stomach|right lower belly|right lower side .. $pain,
    $pain_in .. right lower quadrant|rlq|right iliac fossa|lower right abdomen|right lower abdomen|right lower abdominal|lower right abdominal|lower right belly|lower right side|lower right stomach|right lower belly|right lower side,
    mcburney, mcburney's,
    moved|migrated|shifted|migrating|localised|localized|settled .. lower right|right lower|bottom right|rlq|right iliac,
    lower right|bottom right|right lower .. of .. $belly,
    $pain .. low on the right|low down on the right|bottom right]
  zh: [右下腹|右侧下腹|右边小肚子|右下方|右下角|右边小腹|右侧小腹 .. $pain, 麦氏点,
    转移|转到|移到|跑到|挪到 .. 右下]

left_lower_abdominal_pain:
  label: {en: pain in the lower left belly, zh: 左下腹痛}
  implies: [lower_abdominal_pain]
  en: [left lower quadrant|llq|left iliac fossa|lower left abdomen|left lower abdomen|left lower abdominal|lower left belly|lower left side .. $pain,
    $pain_in .. left lower quadrant|llq|left iliac fossa|lower left abdomen|left lower abdomen|left lower abdominal|lower left belly|lower left side]
  zh: [左下腹|左侧下腹|左边小肚子|左侧小腹 .. $pain]

abdominal_cramps:
  label: {en: belly cramps, zh: 腹部绞痛}
  implies: [abdominal_pain]
  en: [$belly ~ cramp|cramping|crampy|colicky]
  zh: [肠痉挛, 胃痉挛, 肚子|腹 .. 绞痛|一阵一阵|阵痛|绞着]

pain_radiating_to_back:
  label: {en: pain going through to the back, zh: 疼痛放射到背部}
  en: [$spreads .. to|into|between .. back|shoulder blades, through to my back, through to the back]
  zh: [$spreads ~ 后背|背部|腰背|背心]

rigid_abdomen:
  label: {en: belly hard as a board, zh: 肚子硬得像木板}
  en: [$belly ~ rigid|rigidity|board-like|hard as a board|rock hard|rock-hard|hard as a rock,
    $belly .. is hard|feels hard|gone hard|hard and, involuntary guarding]
  zh: [板状腹, 腹肌紧张, 肌紧张, 肚子|腹部|腹壁 .. 硬邦邦|像木板|像板|很硬|发硬|僵硬|硬得, 肚子|腹部 .. 硬硬]

rebound_tenderness:
  label: {en: belly too painful to touch or jolt, zh: 肚子一碰或一震就剧痛}
  en: [rebound tenderness, peritonism, peritonitis, peritoneal signs, with rebound, and rebound, rovsing,
    $belly .. can't be touched|too painful to touch, worse .. let go|release the pressure, with guarding,
    and guarding, abdominal guarding, has guarding, is guarding, guarding present, voluntary guarding]
  zh: [反跳痛, 腹膜刺激征, 腹膜炎, 拒按, 肚子|腹部 .. 不能碰|不让碰|碰都不能]

bloating:
  label: {en: bloating, zh: 腹胀}
  en: [bloated, bloating, gassy, flatulence, trapped wind]
  zh: [腹胀, 胀气, 胃胀, 肚子胀, 肚子有点胀, 放屁多]

abdominal_distension:
  label: {en: "swollen, tight belly", zh: 肚子明显胀大}
  en: [$belly ~ distended|distension|distention|swollen, ascites]
  zh: [腹水, 腹部膨隆, 肚子 .. 鼓|胀得|胀大|越来越大|越来越胀]

nausea:
  label: {en: nausea, zh: 恶心}
  en: [nausea, nauseous, nauseated, nausia, queasy, feel sick, feeling sick, feels sick, felt sick,
    sick to my stomach, feel like vomiting, feel like throwing up]
  zh: [恶心, 想吐, 反胃, 作呕, 干呕, 想呕]

vomiting:
  label: {en: vomiting, zh: 呕吐}
  en: [$vomit, vomitting, vommiting, being sick, been sick, barfing]
  zh: [呕吐, 吐了, 就吐, 在吐, 又吐, 也吐, 还吐, 都吐, 吐过, 上吐, 吐出来, 直吐, 吐奶]

persistent_vomiting:
  label: {en: vomiting again and again, zh: 反复呕吐}
  implies: [vomiting]
  en: [$vomit|vomitting|being sick ~ $wont_stop|repeatedly|repeated|persistent|constantly|continuously|all day|all night|keeps|keep|kept|intractable|many times|several times|multiple|everything]
  zh: [一直吐, 不停地吐, 不停的吐, 不停吐, 吐个不停, 反复呕吐, 频繁呕吐, 持续呕吐, 一直呕吐, 不停呕吐, 呕吐不止,
    剧烈呕吐, 吐了好几, 吐了很多次, 吐得厉害, 吃什么吐什么, 一直在吐, 反复吐]

vomiting_blood:
  label: {en: vomiting blood, zh: 呕血}
  implies: [vomiting]
  en: [haematemesis, hematemesis, coffee ground, coffee-ground, bloody vomit, $vomit .. blood,
    blood in .. vomit|sick, spitting blood, spitting up blood, $vomit .. dark red|bright red|black stuff|clots]
  zh: [吐血, 呕血, 咖啡渣, 咖啡样, $vomit .. 血|咖啡色, 吐了|吐出|呕出 .. 暗红|鲜红|黑褐|血块|黑红]

green_vomit:
  label: {en: green vomit, zh: 呕吐物呈绿色}
  implies: [vomiting]
  en: [bilious, faeculent, feculent, $vomit ~ green,
    $vomit .. smells like poo|smells like faeces|smells like feces|smells like stool|smells like poop]
  zh: [胆汁样, 粪样, $vomit|吐 .. 绿|粪]

projectile_vomiting:
  label: {en: "forceful, shooting vomit", zh: 喷射性呕吐}
  implies: [vomiting]
  en: [projectile]
  zh: [喷射]

diarrhoea:
  label: {en: diarrhoea, zh: 拉肚子}
  en: [diarrhoea, diarrhea, diarhea, diarrea, diarhoea, diahrrea, gastroenteritis, stomach bug, stomach flu,
    $stool ~ loose|watery|runny|liquid, got the runs, have the runs, has the runs]
  zh: [拉肚子, 腹泻, 拉稀, 稀便, 水样便, 闹肚子, 跑肚, 下泻, 便溏, 窜稀, 拉水, 又拉, 肚泻, 肠胃炎, 胃肠炎, 肚屙,
    大便|便便 .. 稀|不成形|水样]

profuse_diarrhoea:
  label: {en: very frequent watery diarrhoea, zh: 频繁大量水样腹泻}
  implies: [diarrhoea]
  en: [diarrhoea|diarrhea ~ profuse|severe|constant|$wont_stop|every hour, rice water, rice-water]
  zh: [拉个不停, 腹泻不止, 严重腹泻, 频繁腹泻, 米泔水, 拉了十几次, 拉了十多次, 一直拉]

bloody_diarrhoea:
  label: {en: diarrhoea with blood, zh: 腹泻带血}
  implies: [diarrhoea, blood_in_stool]
  en: [dysentery, diarrhoea|diarrhea ~ $blood]
  zh: [脓血便, 痢疾, 黏液血便, 拉肚子|腹泻|拉稀 .. $blood]

blood_in_stool:
  label: {en: blood in the stool, zh: 大便带血}
  en: [haematochezia, hematochezia, rectal bleeding, passing blood, $stool ~ $blood,
    $blood .. rectum|anus|back passage|my bottom|toilet bowl]
  zh: [便血, 血便, 拉血, $stool|肛门 .. $blood]

heavy_rectal_bleeding:
  label: {en: a lot of blood or clots from the bottom, zh: 大量便血}
  implies: [blood_in_stool]
  en: [$lots .. rectal bleeding|blood from my bottom|blood in the toilet|blood per rectum|blood in my stool|blood from the rectum,
    toilet .. full of blood|filled with blood, maroon|clots ~ stool|rectum|back passage,
    $lots .. blood .. toilet|poo|stool|bottom, passing .. $lots|clots of .. blood]
  zh: [$lots .. 便血|血便, 便血 .. $lots|不止, 拉了|拉出 .. $lots .. 血, 马桶 .. 都是血|全是血]

blood_on_wiping:
  label: {en: a little blood on the toilet paper, zh: 手纸上有少量血}
  implies: [blood_in_stool]
  en: [blood ~ toilet paper|wipe|wiping|tissue paper]
  zh: [手纸|纸上|厕纸|擦屁股|卫生纸 .. 血]

black_stool:
  label: {en: "black, tarry stool", zh: 柏油样黑便}
  en: [melaena, melena, tarry, $stool ~ black|like tar, black diarrhoea, black diarrhea,
    $stool|diarrhoea|diarrhea .. like coffee|dark and sticky]
  zh: [黑便, 柏油, 黑色大便, 黑色的大便, 黑大便, $stool .. 黑]

pale_stool:
  label: {en: pale stool, zh: 大便灰白}
  en: [pale stool, pale poo, clay-coloured, clay-colored, white stool, stools are pale]
  zh: [陶土, 大便 .. 发白|灰白|白色]

mucus_in_stool:
  label: {en: mucus in the stool, zh: 大便带黏液}
  en: [$stool ~ mucus|slime]
  zh: [黏液便, 大便 .. 黏液|粘液]

constipation:
  label: {en: constipation, zh: 便秘}
  en: [constipation, constipated, hard stool, can't poo, can't poop, haven't pooped, no bowel movement,
    haven't had a bowel movement, straining .. $stool|toilet]
  zh: [便秘, 拉不出, 没大便, 没有大便, 不大便, 没排便, 不排便, 没拉屎, 大便|排便 .. 干|硬|困难|费劲]

cannot_pass_wind:
  label: {en: cannot pass wind or stool, zh: 不排气也不排便}
  en: [obstipation, no flatus, $cannot|not|haven't|hasn't|no .. pass|passed|passing .. gas|wind|flatus, can't fart,
    can't pass gas, can't pass wind, not passing gas, not passing wind, not passed gas, not passed wind,
    hasn't passed gas, haven't passed gas, haven't passed wind, not passed flatus, no gas or stool, no stool or gas,
    stool or flatus, stool or wind, stool or gas]
  zh: [不排气, 不放屁, 没放屁, 没有排气, 没排气, 停止排气, 放不出屁, 没有放屁, 屁也不放, 屁都放不, 排气排便停止,
    未排气, 没放过屁]

bowel_habit_change:
  label: {en: a lasting change in bowel habit, zh: 排便习惯改变}
  en: [change ~ bowel habit, pencil-thin, narrow stools]
  zh: [排便习惯, 大便变细, 大便习惯]

heartburn:
  label: {en: heartburn, zh: 烧心反酸}
  en: [heartburn, heart burn, reflux, gerd, gord, acid taste, sour taste, regurgitation, burning ~ chest|breastbone]
  zh: [烧心, 反酸, 泛酸, 反流, 胃酸, 吐酸水, 胃灼热, 胸口|胸骨后|胃 .. 烧灼|灼热|火辣]

indigestion:
  label: {en: indigestion, zh: 消化不良}
  en: [indigestion, dyspepsia, upset stomach, upset tummy]
  zh: [消化不良, 不消化, 积食, 胃不舒服, 胃不适, 胃难受, 肚子不舒服]

belching:
  label: {en: burping, zh: 嗳气}
  en: [burp, belch]
  zh: [嗳气, 打饱嗝]

hiccups:
  label: {en: hiccups, zh: 打嗝}
  en: [hiccup, hiccough]
  zh: [打嗝, 呃逆]

jaundice:
  label: {en: yellow skin or eyes, zh: 皮肤或眼白发黄}
  en: [jaundice, jaundiced, icterus, icteric, yellow skin, yellow eyes,
    skin|eyes .. turned yellow|look yellow|are yellow|is yellow|gone yellow|yellowish|turning yellow, yellowing of,
    looks yellow, turned yellow all over, baby|he|she|old .. very yellow|gone yellow]
  zh: [黄疸, 黄染, 皮肤|眼白|眼睛|巩膜|全身 .. 发黄|变黄|很黄|黄了]

anal_pain:
  label: {en: pain around the anus, zh: 肛门疼}
  en: [anal fissure, anus|anal|rectal|rectum .. $pain, $pain_in .. anus|anal|rectal|rectum]
  zh: [肛裂, 肛门|肛周|屁眼 .. $pain]

anal_itch:
  label: {en: itching around the anus, zh: 肛门痒}
  en: [anus|anal|bottom|bum ~ $itch]
  zh: [肛门|肛周|屁眼 .. 痒]

anal_lump:
  label: {en: a lump at the anus, zh: 肛门有肿物}
  en: [anus|anal|perianal ~ $lump]
  zh: [肛门|肛周 .. $lump|肉球]

groin_lump:
  label: {en: a bulge in the groin or navel, zh: 腹股沟或肚脐处鼓包}
  en: [hernia, groin ~ $lump]
  zh: [疝, 腹股沟|大腿根 .. $lump]

stuck_hernia:
  label: {en: a painful bulge that will not go back in, zh: 疝块疼痛且推不回去}
  implies: [groin_lump]
  en: [hernia|bulge ~ strangulated|incarcerated|irreducible|won't go back|can't push|can't be pushed|stuck|not reducible]
  zh: [嵌顿, 疝|包块|鼓包 .. 回不去|推不回|卡住|不能回纳|按不回|塞不回]

suspect_food:
  kind: event
  label: {en: ate something that may have been off, zh: 吃了可能不干净的食物}
  en: [food poisoning, undercooked, dodgy, spoiled food, bad food, something I ate, raw oysters, leftovers]
  zh: [吃坏, 食物中毒, 不干净的, 不洁饮食, 变质, 隔夜, 路边摊, 剩饭, 剩菜]
