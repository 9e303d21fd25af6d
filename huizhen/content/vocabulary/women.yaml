# Model-written, not reviewed by a clinician.
# Periods, breasts, pregnancy and the weeks after birth.

vaginal_bleeding:
  label: {en: vaginal bleeding, zh: 阴道出血}
  sex: female
  en: [pv bleeding, bleeding down there, vaginal|vagina|vaginally ~ $blood, vaginal spotting, started spotting,
    am spotting, been spotting, is spotting, blood .. underwear|knickers|panties,
    cramp|belly pain|pelvic pain|abdominal pain|stomach pain .. spotting, some spotting, light spotting,
    and spotting, with spotting, brown spotting, pink spotting, bit of spotting, little spotting]
  zh: [阴道|下面|下身|下体|内裤 .. 出血|流血|有血|血块, 内裤|阴道|下面|下身 .. 褐色|咖啡色|血,
    下面|下边|底下 .. 见血|淌血|流红|来血, 见红了, 有点见红, 少量见红, 又见红, 就见红,
    怀孕|孕|下面|内裤|早上|今天|突然|肚子疼 .. 见红, 有见红]

heavy_vaginal_bleeding:
  label: {en: bleeding that soaks a pad an hour, zh: 阴道大量出血，一小时就湿透一片卫生巾}
  implies: [vaginal_bleeding]
  en: [soak|soaking|soaked|filling|going through .. pad|tampon,
    pad|tampon .. every hour|an hour|per hour|every 30|every half, $lots .. vaginal bleeding, large clots,
    huge clots, big clots, postpartum haemorrhage, postpartum hemorrhage, passing clots, gush of blood,
    blood running down my legs, clots .. size of|bigger than|golf ball|plum|fist|lemon|egg,
    changing|change .. pad|pads .. hour|hourly|minutes]
  zh: [血崩, 产后大出血, 卫生巾 ~ 湿透|浸透|一小时|半小时, 阴道|下面|下身|恶露 .. $lots|大出血|血流不止|大血块,
    血块 .. 鸡蛋|拳头|很大, 顺着腿 .. 流, 卫生巾 .. 不停换|一会儿就]

postmenopausal_bleeding:
  label: {en: bleeding after the menopause, zh: 绝经后出血}
  implies: [vaginal_bleeding]
  en: [bleeding|spotting ~ postmenopausal|after menopause|after the menopause]
  zh: [绝经 .. 出血|流血|见红|又来]

bleeding_between_periods:
  label: {en: bleeding between periods or after sex, zh: 非经期或同房后出血}
  implies: [vaginal_bleeding]
  en: [bleeding|spotting .. between periods|after sex|after intercourse, intermenstrual, postcoital]
  zh: [非经期|同房后|排卵期|经间期 .. 出血|流血]

heavy_periods:
  label: {en: heavy periods, zh: 月经量多}
  sex: female
  en: [menorrhagia, period ~ heavy|heavier]
  zh: [月经|姨妈|例假|经量 .. 量多|量大|过多|很多|特别多]

period_pain:
  label: {en: period pain, zh: 痛经}
  sex: female
  en: [dysmenorrhoea, dysmenorrhea, painful periods, period|menstrual .. pain|cramp, cramp .. period,
    $pain|cramps|crampy .. first day of|start of|during|with|before .. period|menses|menstruation, on my period]
  zh: [痛经, 月经|姨妈|例假|经期 .. $pain, 来事 .. $pain, 姨妈|月经|例假 .. 肚子|小腹|坠]

irregular_periods:
  label: {en: irregular periods, zh: 月经不规律}
  sex: female
  en: [period|cycle ~ irregular, periods .. all over the place|every few months|infrequent]
  zh: [月经|姨妈|例假 .. 不调|不规律|紊乱|不准, 月经|姨妈|例假 .. 才来一次|两三个月|乱|一个月来两]

missed_period:
  label: {en: a late or missed period, zh: 月经推迟或没来}
  sex: female
  en: [amenorrhoea, amenorrhea, no period, haven't had my period, haven't had a period, missed|late .. period,
    period .. late|overdue,
    last period|last menstrual period|lmp .. 6 weeks|7 weeks|8 weeks|9 weeks|six weeks|seven weeks|eight weeks|two months|2 months,
    period .. hasn't come|didn't come|never came, overdue for my period]
  zh: [停经, 闭经, 没来月经, 没来例假, 没来姨妈, 月经|姨妈|例假 .. 推迟|没来|延迟|晚了|迟了|不来|过期]

vaginal_discharge:
  label: {en: unusual vaginal discharge, zh: 白带异常}
  sex: female
  en: [vaginal|vagina ~ discharge, cottage cheese, thick white discharge, curd-like]
  zh: [白带, 豆腐渣, 阴道|下面 .. 分泌物]

foul_vaginal_discharge:
  label: {en: bad-smelling vaginal discharge, zh: 阴道分泌物有臭味}
  implies: [vaginal_discharge]
  en: [vaginal discharge|lochia ~ foul|smelly|fishy|offensive|smells|foul-smelling, fishy discharge,
    smelly discharge, foul-smelling discharge, smelly|foul|offensive|foul-smelling .. bleeding|lochia|blood]
  zh: [白带|恶露 .. 臭|异味|腥]

pelvic_pain:
  label: {en: pelvic pain, zh: 盆腔疼痛}
  implies: [lower_abdominal_pain]
  en: [pelvic|pelvis|adnexal|ovary .. $pain, $pain_in .. pelvic|pelvis|adnexal|ovary, cervical motion tenderness]
  zh: [盆腔|附件区|卵巢 .. $pain, 宫颈举痛]

painful_sex:
  label: {en: pain during sex, zh: 同房时疼痛}
  en: [dyspareunia, $pain ~ sex|intercourse]
  zh: [同房|性交|性生活 .. $pain]

breast_pain:
  label: {en: breast pain, zh: 乳房疼}
  en: [sore breast, tender breast, breast|nipple .. $pain, $pain_in .. breast|nipple,
    $sore .. left breast|right breast]
  zh: [乳房|乳腺|乳头 .. $pain, 涨奶, 奶胀]

breast_lump:
  label: {en: a breast lump, zh: 乳房肿块}
  en: [breast ~ $lump]
  zh: [乳房|乳腺 .. $lump]

breast_redness:
  label: {en: "a red, hot area on the breast", zh: 乳房红肿发热}
  en: [mastitis, breast ~ $red, breast ~ hot|hard and|wedge|engorged and]
  zh: [乳腺炎, 乳房 .. $red, 堵奶, 乳房|一边奶|奶子|一侧奶 .. 又红|红肿|发烫]

nipple_discharge:
  label: {en: nipple discharge or a pulled-in nipple, zh: 乳头溢液或内陷}
  en: [nipple ~ discharge|inverted|bleeding|leaking]
  zh: [乳头 .. 溢液|溢血|内陷|流水|出血]

contractions:
  label: {en: regular contractions, zh: 规律宫缩}
  sex: female
  en: [contractions, in labour, in labor, labour pains, labor pains, tightenings,
    belly|bump|stomach .. tightening|going hard|goes hard .. minutes]
  zh: [宫缩, 临产, 肚子一阵阵发紧, 肚子发紧, 肚子 .. 一阵阵硬|发硬 .. 分钟, 规律阵痛]

waters_broken:
  label: {en: waters have broken, zh: 破水}
  sex: female
  en: [water broke, waters broke, waters have broken, water has broken, waters broken, water just broke,
    gush of fluid, leaking fluid, ruptured membranes, rupture of membranes,
    fluid|water .. trickling|running|gushed|gushing .. legs|vagina|down there]
  zh: [破水, 胎膜早破, 羊水 .. 破|流, 下面流水, 阴道流液, 下身流水, 一股水, 一股热流, 流了很多水]

reduced_fetal_movement:
  label: {en: the baby is moving less, zh: 胎动减少}
  sex: female
  en: [fetal movement|foetal movement|baby's movements|kicks ~ reduced|decreased|less|fewer|stopped|absent,
    no fetal movement, baby isn't moving, baby is not moving, baby not moving, baby hasn't moved,
    baby has not moved, baby stopped moving, baby has stopped moving, baby is moving less, baby moving less,
    baby hasn't kicked, baby stopped kicking,
    haven't felt|can't feel|not felt|not feeling .. baby .. move|moving|kick,
    haven't felt|can't feel|not felt|not feeling|didn't feel|barely felt|hardly felt|stopped feeling .. him|her|it|any|baby|a single .. $unborn_moves,
    baby|bump .. gone quiet|very quiet|been quiet|so quiet|gone still|less active|barely moved|hardly moved|barely moving|hardly moving,
    no kicks, no movements, fewer kicks, not kicking, isn't kicking]
  zh: [没有胎动, 没胎动, 感觉不到胎动, 没感觉到胎动, 胎动 .. 少|消失|没了|停|弱, 胎儿 .. 不动, 没感觉到宝宝动,
    感觉不到宝宝动, 没感觉到孩子动, 感觉不到孩子动, 胎动 .. 不明显|不如|感觉不到|摸不到|数不到|异常,
    宝宝|胎儿|肚子里 .. 不动了|不怎么动了|没动静|没有动静|没怎么动|动得少|动得很少|没动过|不踢了|不太动了,
    孩子不动了, 孩子动得少, 宝宝|胎儿 .. 踢得|动得|踢的|动的 .. 少|轻|弱]

imminent_birth:
  label: {en: the baby or the cord is coming, zh: 胎儿或脐带快出来了}
  sex: female
  en: [baby is coming, urge to push, cord prolapse, umbilical cord .. hanging|coming out|sticking out, is crowning,
    head crowning, need to push, see|feel .. baby's head|the cord]
  zh: [马上要生, 快生出来, 头出来了, 脐带脱垂, 脐带掉出, 看到头了, 摸到头]

shoulder_tip_pain:
  label: {en: pain at the tip of the shoulder, zh: 肩尖疼}
  en: [shoulder tip, shoulder-tip, tip of my shoulder, tip of the shoulder, tip of her shoulder]
  zh: [肩尖, 肩峰痛, 肩顶]

late_pregnancy:
  kind: pregnancy
  label: {en: more than 20 weeks pregnant, zh: 怀孕 20 周以上}
  implies: [pregnant]
  en: [third trimester, late pregnancy, heavily pregnant, due any day, due next week,
    6|7|8|9|six|seven|eight|nine .. months pregnant]
  zh: [孕晚期, 孕后期, 快到预产期, 怀孕七个, 怀孕八个, 怀孕九个, 怀孕六个, 怀孕7个, 怀孕8个, 怀孕9个, 怀孕6个]

postpartum:
  kind: pregnancy
  label: {en: gave birth in the last 6 weeks, zh: 产后 6 周内}
  sex: female
  en: [postpartum, post-partum, postnatal, gave birth, given birth, giving birth, just had a baby, had my baby,
    had a baby, after delivery, since delivery, after childbirth, c-section, caesarean, cesarean, delivered a baby,
    since the birth, after the birth, delivered .. days ago|weeks ago|last week, new mum, new mom, had the baby,
    had our baby, had her baby]
  zh: [产后, 生完, 刚生了, 坐月子, 月子里, 剖腹产, 剖宫产, 顺产, 分娩后, 产妇, 刚生完, 生了孩子, 生孩子后, 恶露]

breastfeeding:
  kind: pregnancy
  label: {en: breastfeeding, zh: 正在哺乳}
  sex: female
  en: [breastfeeding, breast feeding, breast-feeding, lactating, nursing my]
  zh: [哺乳, 喂奶, 喂母乳]

menopause:
  kind: condition
  label: {en: at or past the menopause, zh: 更年期或已绝经}
  sex: female
  en: [menopause, menopausal, postmenopausal, perimenopause]
  zh: [绝经, 更年期]

recent_miscarriage:
  kind: event
  label: {en: a recent miscarriage or abortion, zh: 近期流产}
  sex: female
  en: [miscarriage, miscarried, abortion]
  zh: [流产后, 药流, 清宫, 小产, 人流后, 做了人流, 做完人流, 人流术]

stained_waters:
  label: {en: "green, brown or bloody waters", zh: 羊水发绿、发褐或带血}
  implies: [waters_broken]
  en: [meconium, waters|fluid .. green|brown|greenish .. labour|labor|broke,
    waters|water broke .. green|brown|greenish]
  zh: [羊水 .. 绿|浑|褐, 破水|羊水破 .. 绿, 水是绿, 水发绿, 绿色的水]
