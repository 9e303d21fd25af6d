# Model-written, not reviewed by a clinician.
# Lists of words that vocabulary terms share, written there as $name.
# The phrases under `ignore` only mask the terms that lie wholly inside them. Some stop short on purpose:
# 没有呼吸困 masks 没有呼吸 (not breathing) and leaves 呼吸困难 to be read as denied.

ignore:
  en: [ambulance driver, ambulance bill, ambulance ride,
    not (think|believe) (it|this) is (an|a medical) emergency, no need (for|to call) (an |)(ambulance|911|999),
    stroke of luck, heat rash cream, breast stroke, breaststroke, back stroke, sick of, sick leave, sick note,
    sick and tired, scared to death, dying to, dying for, dying of laughter, pain in the ass, pain killer,
    painkiller, pain relief, pain reliever, pain medication, pain medicine, chest of drawers, chest x-ray,
    chest xray, blood test, blood work, blood type, blood group, blood count, blood results, blood donation,
    cough syrup, cough drops, cough medicine, allergy shot, yellow fever vaccine, cold water, cold weather,
    cold air, cold drink, cold compress, cold pack, cold shower, fall asleep, fell asleep, falling asleep,
    fallen asleep, fell ill, fell pregnant, in the fall, last fall, this fall, cut down, cut back, cut out,
    burn out, burnt out, burned out, in shock at, shocked, baby aspirin, baby oil, baby wipes, as a child,
    as a baby, as a kid, kidney beans, food coma, suicide squad, bleeding edge, black pepper, blue inhaler cap,
    wound up, broke up, broke out, broken out, broken sleep, back and forth, back home, back to work, came back,
    come back, comes back, coming back, got back, went back, go back, is back, at hand, on the other hand,
    right now, right away, right after, all right, room temperature, normal temperature, temperature is normal,
    pulled over, head cold remedy, poison control, drowning in work, choked up, in a rash decision, confused about,
    confused by, confused as to, can't speak english, can't speak chinese, trouble talking to, hard to talk to,
    hard to talk about, faint line, faint rash, slipped disc, lime juice, folic acid, stomach acid, citric acid,
    car sick, heat pad, heating pad, mouth guard, night guard, shin guard, 15 mg, 16 mg, 20 mg, 25 mg, 30 mg,
    40 mg, 50 mg, 60 mg, 80 mg, 100 mg, 50 mcg, 100 mcg, leak urine when, leaking urine when, stroke risk,
    risk of stroke, stroke prevention, had appendicitis before, had meningitis as, had sepsis before,
    appendicitis years ago, no urine symptoms, no urine infection, no urine problems, no urine changes,
    not breathing fast, not breathing hard, not breathing heavily, not breathing through, isn't breathing fast,
    speak to my doctor, speak to a doctor, talk to my doctor, talk to a doctor, see my doctor, see a doctor,
    amino acid, hyaluronic acid, salicylic acid, knee collapsed, collapsed arch, by the window, period bleeding,
    my gut feeling, faint smell, grew out of it, get out of it, snap out of it, garden hose, sugar high,
    pass out flyers, no pulse ox, stroke of genius, stroke my, heart of the, on a tripod, dental floss, pale ale,
    pale blue, pale pink, pale yellow, eye drops, ear drops, bone broth, allergy pill, back teeth,
    blood pressure cuff, blood pressure monitor, its teeth, the flu shot, the flu jab, the flu vaccine,
    the flu injection, contraction of, contractions of, muscle contraction, muscle contractions, extends his legs,
    extends her legs, legs extended, confused which, confused what, confused whether, confused if, confused how,
    confused over, confused on, die of embarrassment, static shock, tripped the, can't breathe through,
    can't breathe out of my nose, can't breathe out of one nostril,
    (nearly|almost) (fell|fallen|tripped|slipped|had a fall)( over| down|),
    (home |)pregnancy test, like (an |a |little |small |tiny |)(electric|electrical) shock,
    (electric|electrical) shock (zap|like|feeling|sensation|pain|type|jolt)]
  zh: [硫酸(镁|钡|钠|钙|软骨素), 救命药, 救命恩人, 救命稻草, 救命钱, 救命的, (不用|不必|不需要|不要|没|没有|别)(叫|打|)(救护车|120|急救),
    笑死, 累死, 烦死, 气死, 吓死, 热死, 冷死, 饿死, 困死, 想死你, 想死我, 发热门诊, 胸痛中心, 卒中中心, 止痛药,
    止疼药, 止痛片, 止疼片, 去痛片, 镇痛, 无痛, 退烧药, 退热贴, 止咳, 止泻, 止吐, 止痒, 感冒药, 感冒灵, 晕车药,
    心疼钱, 心疼孩子, 痛苦, 痛快, 疼爱, 吐槽, 吐字, 吐气, 吐舌, 吐奶嘴, 发烧友, 烧烤, 烧饭, 烧水, 红烧, 麻烦, 芝麻,
    麻辣, 麻醉, 麻将, 麻药, 抽血, 验血, 献血, 血常规, 血型, 血脂, 血管, 血压计, 胸片, 胸透, 胸罩, 头孢, 头发,
    头一次, 头几天, 心理, 心情, 担心, 小心, 放心, 开心, 关心, 中心, 手心, 耐心, 伤心, 伤脑筋, 脑洞, 辣眼睛, 眼看,
    眼前一亮, 出血点评, 大出血价, 中毒太深, 电脑中毒, 手机, 手续, 手册, 背景, 背包, 拉倒, 肿么, 小时候, 抽烟机,
    抽空, 抽屉, 红包, 红糖, 红枣, 黑眼圈, 烫发, 烫头, 休克疗法, 昏暗, 黄昏, 头条, 流产假, 鼻祖, 热得想死, 累得想死,
    困得想死, 杀菌, 杀虫药, 闹钟都叫不醒, 闹钟叫不醒, 15毫克, 20毫克, 30毫克, 40毫克, 50毫克, 100毫克, 咳嗽会漏尿,
    咳嗽漏尿, 咳嗽就漏尿, 打喷嚏漏尿, 腔隙性脑梗, 没有呼吸困, 没有呼吸急, 没有呼吸不, 没有呼吸费, 没有呼吸道,
    没有呼吸方面, 没有呼吸问题, 没有呼吸暂, 没呼吸困, 没呼吸急, 不呼吸困, 没有心跳加, 没有心跳快, 没有心跳过,
    没有心跳不, 没心跳加, 没有意识障, 没有意识丧, 没有意识模, 没有意识不, 没有意识改, 没有意识到, 没意识到,
    没有胎动异常, 没有胎动减, 衣领勒, 84度, 抽血化验, 没有反应过来, 没反应过来, 麻疹疫苗, 不能动手术, 不会动手,
    稀里糊涂吃, 密密麻麻, 看见红点, 看见红色, 气质, 汗毛, 汗斑, 汗疱, 压力大得想死, 尴尬得想死, 丑得想死,
    鼻子堵得喘不上气, 鼻子堵得喘不过气, 鼻塞得喘不上气, 鼻塞得喘不过气, 笑得喘不上气, 笑得喘不过气, 压得我喘不过气,
    跳楼价, 跳楼机, 拉伸, 抽筋剥皮, 眼前黑了一, 烧到嗓子, 烧到喉咙, 烧到胸口, 烧到食道, 脸不对称是天生,
    抽了(血|个血|一管|两管|根烟|支烟|烟|一根|一支|两根|一包|半包|一下筋|筋|个空|张), 在抽(烟|血|筋),
    又抽(烟|血|筋|了烟), 抽了(一|二|三|几|十|二十|三十)(年|多年), 歇一下就好, 歇一下就没, 赖床叫不起, 赖床喊不起,
    赖床叫不醒, 烧心烧得, 细胞死了, 神经死了, 牙神经死, 细菌死了, 头一样, 头似的, 头般, 钟头, 手机死了, 电脑死了,
    花死了, 电池死了, (差点|差点儿|差一点|险些|差点没)(摔倒|跌倒|摔了|摔跤|滑倒|绊倒), (像|跟|如|好像)(触电|被电),
    (可以|能|能不能|想|想要|准备|打算|容易|影响)怀孕, 触电(般|一样|样|感|似的), 血压(压|按|控制)不住, (早上|中午|晚上|今天|这顿)的药(全|都)吃了]

pain:
  en: [pain, painful, ache, aching, achy, achey, hurt, hurting, discomfort, is sore, are sore, feels sore,
    feel sore, very sore, really sore, bit sore, so sore, been sore, soreness, tender, tenderness, agony,
    killing me, throbs, throbbing, twinge]
  zh: [痛, 疼, 疼痛]

pain_in:
  en: [pain in, pain on, pain across, pain over, pain around, pain at, pain under, pain behind, pain below,
    pain near, pain to, pain of, pain all over, pain throughout, pain located, pain localised, pain localized,
    pain down, ache in, ache on, ache across, aching in, hurts in, discomfort in, discomfort across, soreness in,
    tenderness in, tenderness over, tenderness of, tenderness on, tender in, tender over]
  zh: [痛在, 疼在]

swollen:
  en: [swollen, swelling, swell, swelled, puffy, puffed up, oedema, edema, oedematous, edematous, ballooned,
    blown up, doubled in size, twice (its|their|the) size, blowing up]
  zh: [肿, 肿得]

swelling_of:
  en: [swelling of, swelling in, swelling on, swelling to, swelling around, oedema of, edema of, edema in,
    oedema in]
  zh: [肿在]

severe:
  en: [severe, severely, intense, excruciating, unbearable, agonising, agonizing, terrible, horrible, awful,
    extreme, extremely, worst, very bad, really bad, so bad, very strong, violent, blinding, horrendous,
    intolerable, unbelievable, (9|10)/10, (nine|ten) out of ten, searing, the most painful]
  zh: [剧烈, 严重, 难以忍受, 无法忍受, 极度, 极其]

badly:
  en: [unbearable, excruciating, is severe, was severe, now severe, very severe, became severe, so severe,
    is intense, so intense, is terrible, so bad, so badly, so much, terribly, like hell, like crazy, agony, badly,
    worst ever, can't stand it, can't bear it, can't sit still, can't stand up straight, through the roof,
    off the scale, getting unbearable, can't take it, worse than (labour|labor|childbirth),
    makes me (scream|vomit), is insane, is crazy, is unreal, is horrendous, is awful, is horrible, is agonising,
    is the worst]
  zh: [厉害, 受不了, 要命, 难忍, 打滚, 得不行, 的不行, 剧烈, 直不起腰, 死了, 冒冷汗, 满头大汗, 无法忍受, 难以忍受,
    冒汗, 直哭, 直叫, 站不起, 钻心, 想撞墙, 满地滚, 直打滚, 快晕, 不得了, 不敢动, 说不出话, 嗷嗷叫, 撕心裂肺,
    死去活来, 扛不住, 忍不了, 得要死, 的要死, 得想死, 到不行, 得直, 得很凶, 得凶, 惨了, 得遭不住, 顶唔顺, 到爆,
    到飙泪, 得嗷嗷, 得邪乎, 得够呛, 得钻心, 得(我|他|她)(直|满|受不|吐|一身|都快|站不|蹲|跪|叫)]

sudden:
  en: [sudden, suddenly, abrupt, abruptly, all at once, out of nowhere, out of the blue, instantly, within seconds,
    acute onset, acute-onset, acutely, all of a sudden, without warning, came on fast, came on quickly,
    out of thin air, in an instant, in a split second, like a switch, from one minute to the next]
  zh: [突然, 突发, 忽然, 猛然, 骤然, 一下子, 瞬间, 猛地, 冷不丁, 一瞬间, 突如其来, 毫无征兆, 一下就, 猛一下, 猛的,
    突然间, 忽然间, 好端端, 好好的就, 无端端, 冷不防, 抽冷子, 唰一下, 唰地, 说着说着, 吃着吃着, 走着走着, 霎时]

cannot:
  en: [can't, can barely, can hardly, can no longer, could barely, could hardly, not able to, inability to,
    barely able to, hardly able to, impossible to]
  zh: [不能, 无法, 没法, 没办法, 不会, 难以]

trouble:
  en: [difficulty, trouble, struggling, struggle, hard to, hard time, difficult to, problems with, problem with,
    getting hard to, getting harder, harder and harder]
  zh: [困难, 费力, 费劲, 吃力]

wont_stop:
  en: [won't stop, will not stop, doesn't stop, does not stop, not stopping, hasn't stopped, has not stopped,
    can't stop, isn't stopping, wouldn't stop, didn't stop, nonstop, non-stop, won't slow, can't get it to stop,
    keeps coming out, keeps pouring, can't be stopped, not slowing]
  zh: [不止, 止不住, 不停, 停不下来, 停不了, 压不住, 没停, 止不了, 没止住, 堵不住, 塞不住, 捂不住, 按不住]

blood:
  en: [blood, bloody, bleeding, bleed, bled, bloodstained, blood-stained, blood-streaked, blood-tinged]
  zh: [带血, 有血, 出血, 鲜血, 血丝, 血块, 流血, 是血, 血水, 咳血]

lots:
  en: [a lot of, lots of, large amount, large amounts, large volume, heavy, heavily, profuse, profusely, massive,
    copious, loads of, so much, cupful, cup of, mouthfuls, big clots, pints, buckets, pouring]
  zh: [大量, 很多, 好多, 大口, 量大, 量多, 一大滩, 一大摊, 半碗, 一碗, 满是, 一大口, 好几口, 一地, 一盆, 半盆,
    一马桶, 半杯, 一杯, 哗哗, 特别多]

lump:
  en: [lump, mass, bump, nodule, bulge, growth, knot]
  zh: [肿块, 包块, 硬块, 疙瘩, 结节, 肿物, 个包, 鼓包]

red:
  en: [red, redness, reddened, erythema, erythematous, inflamed]
  zh: [发红, 红肿, 变红, 通红, 红了, 很红, 泛红, 红红, 又红, 潮红, 充血]

itch:
  en: [itch, itchy, itchiness, itching, pruritus, pruritic]
  zh: [痒]

numb:
  en: [numb, numbness, tingling, tingly, pins and needles, loss of sensation, loss of feeling, lost feeling,
    no feeling, decreased sensation, reduced sensation, sensory loss, paraesthesia, paresthesia, anaesthesia,
    anesthesia, can't feel, feels dead, lost (all|the) feeling, can't feel anything]
  zh: [麻木, 发麻, 麻麻, 麻了, 很麻, 也麻, 都麻, 有点麻, 没知觉, 没有知觉, 没感觉, 没有感觉, 感觉减退, 失去知觉,
    木木的, 发木, 没了知觉, 没啥感觉, 又麻, 没有了知觉, 麻酥酥, 发麻发木, (也|都|有点|又)发木, 麻痹, 好痹, 冇知觉,
    没得知觉, 木掉, 麻掉]

weak:
  en: [weak, weakness, weaker, paralysed, paralyzed, paralysis, no strength, lost strength, loss of strength,
    gone limp, went limp, went dead, gone dead, won't move, useless, clumsy, went heavy, won't work, lifeless,
    (like|to) jelly, dead weight, gone floppy, went floppy, hanging limp, (won't|wouldn't|can't) grip,
    (wouldn't|doesn't|isn't|stopped) (move|moving|working), no power, powerless, paresis, numb and heavy,
    heavy and numb, gone heavy, feels heavy and, clumsiness, (wouldn't|won't) hold (him|her|me), is dead,
    gave way under, stopped working, like (a dead fish|lead|rubber|a rag doll|spaghetti), just let go,
    (won't|wouldn't|doesn't) (obey|cooperate|do what|respond|lift), packed up, given up, not (his|her|my) own,
    someone else's, just (hangs|hanging|lies there), flops]
  zh: [无力, 没力, 没劲, 没有力, 使不上, 用不上力, 抬不起, 抬不动, 动不了, 不能动, 不听使唤, 瘫, 拿不住, 举不起,
    活动不利, 活动不灵, 不利索, 发软, 拿不稳, 握不住, 抓不住, 不灵活, 没有劲, 不好使, 不能抬, 不会动, 没法动,
    动弹不了, 没有力气, 没力气, 使不出, 不得劲, 耷拉, 不听指挥, 抬不了, 迈不开, 提不起来, 发沉, 端不住, 拿不了,
    提不动, 软了, 没了力, 吃不上劲, 软趴趴, 软绵绵, 软塌塌, 软耷耷, 冇力, 无晒力, 没得力, 没得劲, 莫得力, 郁唔到,
    唔郁得, 动不得, 动弹不得, 不管事, 不中用, 不当家, 不受控, 不听话, 不是自己的,
    (抬|举|提|拿|握|抓|捏|端|使|挪|迈)(都|也)(抬|举|提|拿|握|抓|捏|端|使|挪|迈)不, 捏不住, 夹不住, 挪不动, 举不动,
    抬不上, 垂着, 不灵光, 不灵便, 拖不动, 面条一样, 灌了铅, 打软, (捏|握|攥|抓)不(紧|牢|拢), 发不上力, 发不了力,
    吃不住劲, 撑不住身, 不能使劲, 没法使劲, 使不了劲, 用不了力, 出不了力, 抬不太动,
    (一点|半点|一丁点|一点儿)(劲|劲儿|力|力气)(都|也)(没有|没|使不上|用不上), (劲|力气)(都|全)没了]

blue:
  en: [blue, bluish, purple, purplish, dusky, grey, gray]
  zh: [发紫, 青紫, 发青, 变紫, 乌紫, 发乌, 紫了, 都紫, 发蓝, 发绀, 铁青, 乌青, 乌了, 都乌, 青了, 都青, 发黑, 紫色,
    变青, 乌乌, 紫紫, 黑紫, 紫黑, 乌黑, 绀紫, 酱紫, 猪肝, 茄子(色|一样|似的), 是(紫|乌|青)的, 变(乌|蓝|黑),
    泛(紫|青), 紫得, 乌得, 紫晒, 蓝蓝, 是黑的, 黑紫色, 都黑了, 发暗发, 紫绀, 紫红发, 发灰, 又青又紫, 有点(紫|乌|青),
    好(紫|乌), 很(紫|乌), (乌|紫)的, 黑黑, 青青]

hit:
  en: [hit, bang, banged, bumped, struck, knocked, smashed, whacked, cracked, blow to, landed on, fell on,
    kicked in, punched in, injured, injury to, trauma to, slammed, bashed, smacked, clonked, bonked, slammed into,
    knock to, kick to, punch to, crashed into, elbowed in, kneed in]
  zh: [撞, 磕, 摔, 砸, 碰到, 碰了, 被打, 被踢, 着地, 受伤, 外伤, 击中, 撞到, 顶到, 挨了]

swallowed:
  en: [swallowed, swallow, drank, drunk, ate, eaten, ingested, ingestion, got into, chewed, sipped, consumed,
    gulped, swigged, bit into, took a (sip|swig|gulp|mouthful) of, got hold of, got at]
  zh: [误食, 误服, 误吞, 误喝, 吞, 喝了, 吃了, 喝下, 吃下, 服了, 服下, 吃进, 喝进, 咽下, 喝掉, 吃掉, 偷喝, 偷吃,
    误吃, 舔了, 灌了]

exertion:
  en: [exertion, exertional, exercise, exercising, stairs, uphill, walking, walk, running, climbing, activity,
    effort, working out]
  zh: [活动后, 活动时, 运动, 爬楼, 上楼, 走路, 走快, 快走, 劳累, 爬坡, 一动, 跑步, 干活]

spreads:
  en: [radiate, radiating, radiation, spread, spreading, going down, goes down, going into, goes into, going to,
    goes to, going up, goes up, moving to, moves to, moving down, moving into, shoots, shooting, travels,
    travelling, traveling, running down, runs down, extends, goes through, going through, going through to, reaches,
    into my left, down my left, up into, down into]
  zh: [放射, 放散, 扩散, 窜到, 串到, 连着, 牵扯, 连到, 传到, 蔓延, 延伸, 牵涉, 连带, 痛到, 疼到, 痛至, 窜, 扯到,
    扯着]

one_side:
  en: [one side, one-sided, left side, right side, left-sided, right-sided, unilateral, left half, right half]
  zh: [一侧, 一边, 半边, 半身, 单侧, 左侧, 右侧, 左边, 右边, 左半, 右半, 偏侧]

one_limb:
  en: [left arm, right arm, one arm, left leg, right leg, one leg, arm and leg, left upper limb, right upper limb,
    left upper extremity, right upper extremity, left lower extremity, right lower extremity,
    one of (my|his|her) (arms|legs)]
  zh: [左手, 右手, 左臂, 右臂, 左胳膊, 右胳膊, 左腿, 右腿, 一只手, 一条腿, 一只胳膊, 一条胳膊, 左上肢, 右上肢,
    左下肢, 右下肢]

chest:
  en: [chest, breastbone, sternum, substernal, retrosternal, precordial, ribcage, rib cage, behind the ribs]
  zh: [胸口, 胸部, 胸前, 前胸, 心口, 心前区, 胸骨, 左胸, 右胸, 胸腔, 心脏, 胸中间, 胸膛, 心窝, 胸中, 胸脯, 心头,
    胸口正中, 胸口中间, 胸口正中间, 心口窝, 胸口窝, 心口儿, 胸门口, 心门口, 胸坎, 心坎, 腔子, 胸脯子, 心窝子, 胸窝,
    当胸, 胸里, 胸膛子, 两乳之间, 胸背, 心脏那, 心里头, 心口头, 胸口那, 心坎儿, 心肝头]

belly:
  en: [abdomen, abdominal, abdo, abd, belly, tummy, stomach, stomache, gut, navel, belly button, umbilicus,
    periumbilical]
  zh: [肚子, 腹部, 肚脐, 脐周, 肚皮, 全腹, 肚肚, 胃]

head:
  en: [head, skull, forehead, temple]
  zh: [头部, 脑袋, 后脑, 额头, 前额, 太阳穴, 头顶, 脑壳, 脑瓜, 后脑勺, 脑门, 天灵盖, 头壳, 脑仁, 后枕]

eye:
  en: [eye, eyeball, ocular]
  zh: [眼睛, 眼球, 左眼, 右眼, 双眼, 眼部, 只眼, 眼里, 眼珠, 单眼, 眼珠子, 眼仁, 目睭, (左|右|一)边眼, 眼窝]

leg:
  en: [leg, calf, calves, thigh, shin, lower limb, lower extremity, lower extremities]
  zh: [腿, 下肢]

joint:
  en: [joint, knee, ankle, elbow, wrist, hip, shoulder, big toe]
  zh: [关节, 膝盖, 脚踝, 手肘, 手腕, 大脚趾]

testis:
  en: [testicle, testicular, testis, testes, scrotum, scrotal, hemiscrotum, my balls, his balls, left ball,
    right ball, one ball, my nuts, left nut, right nut, ballsack]
  zh: [睾丸, 阴囊, 蛋蛋, 卵蛋]

stool:
  en: [stool, poo, poop, faeces, feces, bowel movement, bowel motion, motions, number two]
  zh: [大便, 粪便, 便便, 粑粑, 排便, 拉屎, 拉的, 拉出, 屎, 臭臭, 大号, 解的]

urine:
  en: [urine, pee, peeing, wee, weeing, urinate, urinating, urination, pass water, passing water, piss, void]
  zh: [小便, 排尿, 尿尿, 撒尿, 尿液, 解手]

vomit:
  en: [vomit, vomitus, throw up, throwing up, threw up, thrown up, throws up, puke, puking, emesis,
    (spewed|spewing)]
  zh: [呕吐, 吐出, 吐了, 吐的, 呕出, 呕了]

rash:
  en: [rash, spots, dots, blotches, patches, bumps, lesions, eruption, marks]
  zh: [疹, 斑, 红点, 点点, 疙瘩]

pills:
  en: [pills, tablets, capsules, medication, medicine, meds, painkillers, paracetamol, acetaminophen, tylenol,
    ibuprofen, aspirin, insulin, antidepressants, iron pills, advil, xanax, benadryl, oxycodone, codeine, tramadol,
    diazepam, sertraline, amitriptyline, propranolol, sleeping (pills|tablets), panadol, calpol, naproxen, lithium,
    metformin, quetiapine, zopiclone, ambien, valium, gabapentin, cocodamol, co-codamol, iron tablets,
    antihistamines]
  zh: [药, 布洛芬, 对乙酰氨基酚, 扑热息痛, 安定, 阿司匹林, 胰岛素, 泰诺, 美林, 感冒灵, 舍曲林, 碳酸锂, 艾司唑仑,
    佐匹克隆]

caustic:
  en: [bleach, acid, alkali, lye, chemical, drain cleaner, oven cleaner, toilet cleaner, cleaning product,
    cleaning fluid, cleaner, detergent, ammonia, cement, disinfectant, quicklime, drain (unblocker|opener),
    caustic soda, descaler, limescale remover, battery acid, pool chemicals]
  zh: [消毒液, 84, 洁厕, 漂白, 强酸, 强碱, 硫酸, 盐酸, 烧碱, 石灰, 化学, 清洁剂, 洗涤剂, 管道疏通, 水泥, 洗衣液,
    疏通剂, 除垢剂, 火碱]

poison:
  en: [poison, pesticide, insecticide, weedkiller, weed killer, herbicide, antifreeze, methanol, petrol, gasoline,
    kerosene, paraffin, lamp oil, paint thinner, mothball, wild mushroom, laundry pod, vape liquid,
    nicotine liquid, solvent, dishwasher (tablet|pod|capsule), (detergent|washing|laundry) (pod|capsule|tablet),
    white spirit, turpentine, lighter fluid, rat bait, slug pellets, (nail polish|nail varnish) remover,
    essential oil, eucalyptus oil, screenwash, coolant, e-liquid,
    (mushroom|mushrooms|berries) (from|in) the (garden|woods|yard|forest), (foraged|picked) mushrooms, foxglove,
    oleander, toadstool, rubbing alcohol, moonshine, vape (juice|fluid|refill), hand sanitiser, hand sanitizer,
    nail glue, tiki torch (fuel|oil), brake fluid]
  zh: [农药, 敌敌畏, 百草枯, 敌草快, 除草剂, 杀虫剂, 老鼠药, 鼠药, 蟑螂药, 毒药, 汽油, 煤油, 防冻液, 甲醇, 假酒,
    樟脑丸, 野蘑菇, 野生菌, 毒蘑菇, 野生蘑菇, 洗衣凝珠, 蚊香液, 亚硝酸盐, 河豚, 采的蘑菇, 捡的蘑菇, 山上的蘑菇,
    见手青, 乌头, 草乌, 洁厕灵, 耗子药, 鱼胆, 工业酒精, 风油精, 驱蚊液, 玻璃水, 断肠草, 夹竹桃, 蓖麻子, 发芽的土豆,
    香蕉水, 除草的药, 杀虫的药, 打草药, 灭鼠, 电子烟油, 烟油, 消毒片, 高锰酸钾]

malaria_area:
  en: [africa, nigeria, ghana, kenya, uganda, tanzania, congo, cameroon, angola, mozambique, malawi, zambia,
    ethiopia, sudan, senegal, sierra leone, liberia, guinea, ivory coast, mali, madagascar, india, pakistan,
    myanmar, cambodia, indonesia, amazon, venezuela, haiti, central america, south america, southeast asia, rwanda,
    zimbabwe, gambia, benin, togo, burkina faso, gabon, somalia, papua, laos, bangladesh, safari, honduras,
    guatemala, nicaragua, panama, colombia, peru, ecuador, bolivia, brazil, guyana, suriname, dominican republic,
    thailand, vietnam, philippines, malaysia, borneo, nepal, afghanistan, yemen, niger, chad, eritrea, burundi,
    solomon islands, the tropics, the jungle]
  zh: [非洲, 尼日利亚, 加纳, 肯尼亚, 乌干达, 坦桑尼亚, 刚果, 喀麦隆, 安哥拉, 莫桑比克, 赞比亚, 埃塞, 苏丹, 几内亚,
    印度, 巴基斯坦, 缅甸, 柬埔寨, 印尼, 东南亚, 亚马逊, 加蓬, 老挝, 马里, 科特迪瓦, 卢旺达, 利比里亚, 泰国, 越南,
    菲律宾, 巴西, 秘鲁, 孟加拉]

many:
  en: [15, 16, 18, 20, 25, 28, 30, 32, 35, 36, 40, 45, 48, 50, 60, 70, 80, 90, 100, fifteen, twenty, thirty, forty,
    fifty, sixty, hundred, dozens, dozen]
  zh: [十几, 十多, 二十, 三十, 四十, 五十, 六十, 七十, 八十, 几十, 上百, 一百, 15, 20, 30, 40, 50, 60, 80, 100]

minutes_on:
  en: [20 minutes, 25 minutes, 30 minutes, 40 minutes, 45 minutes, twenty minutes, thirty minutes, half an hour,
    an hour, one hour, two hours, 2 hours, 3 hours, three hours, for hours,
    (15|35|50|90|fifteen|forty|fifty) minutes, (20|30|40|45) (min|mins), (1|2|3|4) (hour|hr|hrs), over an hour,
    the (past|last) hour]
  zh: [20分钟, 30分钟, 40分钟, 二十分钟, 三十分钟, 四十分钟, 半小时, 半个小时, 半个多小时, 一小时, 一个小时,
    一个多小时, 两个小时, 两小时, 几个小时, 二十多分钟, 三个小时, 大半个小时, 俩小时,
    (一个|两个|半个|快一个|一个多|个把)(钟头|钟), 快一个小时, 老半天,
    (十五|二十|三十|四十|五十|二三十|三四十|四五十|15|25|35|45|50)(多|来|)分钟, 一刻钟, 半个钟, 一上午, 一下午]

wont:
  en: [won't, will not, wouldn't, doesn't, does not, didn't, isn't, is not, wasn't, aren't, hasn't, has not, can't,
    can barely, can hardly, barely, hardly, not able to, no longer]
  zh: [不肯, 不会, 不能, 没法, 无法]

failing:
  en: [(not|isn't|aren't) (helping|working|touching it|easing it|lasting|doing anything|doing much),
    (hasn't|haven't|has not|not) (helped|worked|eased|touched it|done anything), (didn't|doesn't|don't|does not|did not) (help|work|last|touch it|do anything|do much),
    (barely|hardly) (helps|helping|works|lasts), (no|without|little|minimal|brief|temporary|partial) (relief|effect|improvement|benefit),
    (did|does|doing) nothing, (made|makes) no difference, wears off, only (helps|lasts|works), no better,
    done nothing, no use, useless, not cutting it, isn't cutting it, not shifting it, hasn't shifted it,
    might as well be, isn't making a dent, hasn't made a dent, does naff all, doing no good, no good]
  zh: [没用, 没有用, 没什么用, 没啥用, 不管用, 不顶用, 不起作用, 没效果, 没有效果, 没什么效果, 无效, 不缓解, 没缓解, 没有缓解,
    不见好, 没好转, 压不住, 缓不过来, 不顶事, 不好使, 不济事, 不奏效, 不灵了, 没得用, 冇用, 唔得, 没缓过来, 不见效,
    没见效, 没起效, 没起作用, 也不行, 还是不行, 一点用(都|也)没, 没一点用]

reliever:
  en: [inhaler, puffer, salbutamol, albuterol, ventolin, nebuliser, nebulizer, nebs, reliever, bronchodilator,
    rescue (therapy|medication|medicine), breathing treatment, asthma pump]
  zh: [喷雾, 气雾剂, 吸入剂, 沙丁胺醇, 万托林, 雾化, 喷了, 喷药, 平喘药, 哮喘药]

many_times:
  en: [(4|5|6|7|8|9|10|12|15|20|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty) times, a dozen times,
    every (hour|half hour|20 minutes|30 minutes|few minutes), hourly, over and over, again and again]
  zh: [(五|六|七|八|九|十|5|6|7|8|9|10|五六|七八|十几|十多|十来|二十)(次|回|遍|趟),
    (六|七|八|九|十|十几|七八)(下|喷|揿)]

rouse:
  en: [wake (him|her|them|up), (get|bring) (him|her|them) (round|around|to wake|to respond|to stir), rouse, arouse,
    be (woken|roused|awakened)]
  zh: [叫他, 叫她, 喊他, 喊她, 怎么叫, 怎么喊, 怎么推, 怎么摇, 拍他, 拍她, 推他, 推她, 摇他, 摇她, 掐人中, 叫了, 喊了,
    咋(叫|喊|推|摇|拍|弄), 怎样(叫|喊|摇), 怎么(拍|弄|晃|掐), 叫极, 拍极, 嗌(佢|极), 叫佢, 拍佢, 扒拉(他|她),
    晃(他|她), 掐(他|她), 拍(脸|肩), 啷个(喊|叫), 大声(叫|喊), 使劲(叫|喊|摇|推|拍|晃), 叫半天, 喊半天, 叫名字,
    喊名字]

speech:
  en: [speech, words, sentence, talking, speaking]
  zh: [说话, 讲话, 言语, 吐字, 口齿, 说的话, 话都, 话也, 讲嘢, 讲野, 说起话, 讲起话, 说出来的, 讲出来的, 咬字, 发音,
    一开口, 一张嘴, 说啥, 讲啥, 问(他|她)(话|啥|什么), 嘴里, 说得, 讲得]

sight:
  en: [vision, sight, eyesight, visual field, field of view, what I see, what I can see]
  zh: [视力, 视野, 视线, 眼前, 看东西]

unborn_moves:
  en: [kick, kicking, move, moving, movement, wriggle, wriggling]
  zh: [胎动, 踢我, 动静]

short_of_air:
  en: [breathless, breathlessness, short of breath, shortness of breath, out of breath, dyspnoea, dyspnea, winded,
    puffed out, (hard|struggle|struggling) to breathe]
  zh: [气短, 气促, 呼吸困难, 憋气, 喘]

hot_liquid:
  en: [boiling (water|oil|soup|milk), hot (water|oil|tea|coffee|soup|fat|grease), kettle, steam, pan of, pot of,
    boiling (tea|coffee|pasta|noodles), hot (noodles|chocolate)]
  zh: [开水, 热油, 热水, 热汤, 滚油, 滚水, 沸水, 蒸汽, 热粥]

animal:
  en: [dog, cat, bat, monkey, rat, fox, raccoon, skunk, squirrel, puppy, kitten, hamster, stray]
  zh: [狗, 猫, 蝙蝠, 猴, 老鼠, 仓鼠, 犬, 松鼠, 黄鼠狼]

risky_pills:
  en: [warfarin, insulin, digoxin, lithium, methotrexate, blood thinner, apixaban, rivaroxaban, gliclazide,
    glipizide, glimepiride, verapamil, diltiazem, metoprolol, morphine, oxycodone, methadone, colchicine]
  zh: [华法林, 胰岛素, 地高辛, 碳酸锂, 甲氨蝶呤, 抗凝药, 降糖药, 秋水仙碱, 吗啡, 安眠药]

squeezing:
  en: [squeezing, squeeze, crushing, gripping, clamping, clamped, pressing, pressure, heaviness, heavy, weight,
    tight band, constriction, vice, vise]
  zh: [被压, 压着, 压住, 压迫, 发沉, 攥, 拧, 揪, 勒(着|住|得|紧), 箍, 挤压, 紧缩]

bad_colour:
  en: [blue-ish, blueish, bluish, dusky, ashen, slate, (gone|going|went|turned|turning|looks|looking) (blue|grey|gray|purple),
    (blue|grey|gray|purple) (colour|color|tinge),
    (putty|clay|ash|concrete|lead|wax|blueberry|slate) (colour|color|coloured|colored),
    colour of (putty|clay|ash|concrete|cement|wax), waxy, waxen, lilac, mauve]
  zh: [发紫, 发青, 发灰, 青紫, 乌青, 铁青, 灰白, 都紫了, 都青了]

blast:
  en: [bomb, explosion, exploded, exploding, burst, bursting, gunshot, thunder, lightning, sledgehammer, hammer blow,
    baseball bat, axe, firework]
  zh: [炸开, 炸了, 爆炸, 爆开, 锤子, 一锤, 一棍, 一棒, 雷劈, 斧子, 劈开, 裂开, 炸雷, 响雷, 打雷, 雷打, 雷击, 爆了,
    爆炸了, 炸裂, 炸掉, 爆掉, 崩开, 崩了, 铁锤, 榔头, 板砖, 棒槌, 闷棍, 一斧, 大锤, 抡了, 棍子]

cannot_lift:
  en: [(can't|won't|can barely|can hardly|not able to) (lift|raise|move|use|hold|grip|feel|control|pick up)]
  zh: [抬不起, 举不起, 拿不住, 握不住, 动不了]

belongings:
  en: [my (stuff|things|belongings|possessions|dog|cat|pets), (his|her) (stuff|things|belongings|possessions),
    everything I own]
  zh: [东西, 遗物, 猫, 狗]

whole_pack:
  en: [(a|the) (whole|entire|full) (bottle|box|pack|packet|strip|jar|tub), half (a|the) (bottle|box|pack|packet|jar),
    (two|three|2|3) (bottles|boxes|packs|packets|strips), (a handful|handfuls|a fistful)]
  zh: [(一整|整|半|大半|两|三|好几)(瓶|盒|板), (一|一大)把, (十几|十多|二十|三十|四十|五十|几十|上百|二十多|三十多|20|30|40|50)(片|粒|颗)]

all_taken:
  en: [all at once, in one go, all in one]
  zh: [(都|全|全都|全部|一次|一口气|一起|一下子)(吃了|吞了|喝了|吃下|吞下|吃掉|吃完了|吃进), 吃光, 喝光]

high_place:
  en: [roof, ladder, balcony, scaffold, scaffolding, loft, top of the stairs, (first|second|third) floor, climbing frame]
  zh: [高处, 楼上, 梯子, 屋顶, 房顶, 脚手架, 架子上, 树上, (二|三|四|五)楼, 阳台, (米|米多)高, 山坡, 悬崖, 墙头, 车顶, 窗户]

gone_dark:
  en: [(went|gone|turned|is) (black|dark|blank), pitch black, switched off, turned off, shut off,
    lights (went|gone) out, blacked out, blanked out, nothing but black]
  zh: [一片黑, 全黑, 漆黑, 黑了, 黑掉, 看不见, 看不到, 没光感, 瞎了, 黑乎乎, 黑黢黢, 黑漆漆, 黑蒙蒙, 黑咕隆咚,
    一抹黑, 黑屏, 关了灯, 关灯一样, 断电, 睇唔到, 瞅不见, 瞧不见, 看不着, 望不见, 黑晒, 盲了, 黑一块, 黑了一]

one_eye:
  en: [(left|right|one) eye]
  zh: [左眼, 右眼, (一|有|那)只眼, 单眼, (一边|一侧|左边|右边)眼, (半|单)(边|只)眼, 一个眼, (左|右)侧眼, (左|右)目]

left_arm:
  en: [left (arm|shoulder|wrist|elbow), jaw]
  zh: [左(臂|肩|胳膊|手臂|膀子), 左(边|侧)(胳膊|肩|手臂), 下巴, 后槽牙]

sport:
  en: [tennis, badminton, squash, golf, rowing, rock climbing, (throwing|pitching) practice, arm day, leg day, yard work]
  zh: [羽毛球, 乒乓球, 网球, 引体向上, 举铁, 练了, 拎了, 提了重]

sore:
  en: [sore, painful, tender, aching, achy, throbbing]
  zh: [酸痛, 胀痛, 刺痛]

off_colour:
  en: [(feels|feel|feeling) (funny|weird|odd|strange|wrong), (isn't|not) right]
  zh: [不舒服, 不太舒服, 不大舒服, 难受, 不得劲, 不对劲]

like:
  zh: [像, 好像, 就像, 跟, 如同, 仿佛, 好似, 似被, 犹如, 感觉被]
  en: [like, as if, as though]

crushed:
  zh: [箍, 勒(着|住|得|紧), 攥, 捏(着|住|紧), 拧, 绞, 夹(着|住), 钳, 压(着|住|到|得|了|上|实), 踩(着|住|在), 捆, 绑(着|住|紧),
    石板, 水泥, 大象, 卡车, 铁板, 铁块, 麻袋, 一袋(米|面), 磨盘, 碾, 责住, 砸住, 榨住, 揸住, 缩成一团]

stifled:
  zh: [闷, 憋, 堵, 翳, 焗, 发紧, 紧紧, 很紧, 好紧, 紧得, 紧绷, 绷得, 窝得慌, 匝匝, 塞了, 塞住, 塞着, 棉花, 透不,
    压抑, 不透气, 缩紧, 收紧, 抽紧, 一紧, 发胀发]

sweat:
  zh: [汗]

drenched:
  zh: [水洗, 水里捞, 水浇, 淋了雨, 湿透, 湿完, 溻透, 浸透, 打湿, 往下(滴|淌|流|掉), 直(淌|冒|流|滴), 哗哗, 豆大,
    黄豆, 一颗颗, 一脑门, 一脑袋, 满头, 满脸, 黏糊, 冰凉, 狂(冒|飙|流)]
  en: [drenched, soaked, soaking, sopping, dripping, saturated, wringing, pouring, streaming, beads of, rivers of]

air:
  zh: [气, 呼吸]

gets_no_air:
  zh: [(喘|吸|透|换|倒|捯|提|接|上|缓|唞|抖|扯|吊)不(上|过|进|到|了|动|来|起),
    (喘|吸|透|呼|出|唞|抖)(不出|不下|不进去|唔到|唔切|唔顺), (喘|吸|透|换|接|上)(都|也)(喘|吸|透|换|接|上)不]

limb:
  zh: [手, 脚, 腿, 胳膊, 膀子, 身子, 身体, 肢体, 胳臂]

side:
  zh: [(左|右|一|半|单|同)(边|侧), 半拉, 半个身, (左|右)半, 半爿, 半身, 一面]

utensil:
  zh: [筷子, 碗, 杯子, 勺子, 汤匙, 调羹, 牙刷, 茶杯, 水杯, 锅铲, 麻将牌]

garbled:
  zh: [呜啦, 呜噜, 呜哩, 呜里, 乌鲁, 哇啦, 叽里咕噜, 咕噜咕噜, 囫囵, 含糊, 含混, 夹舌, 大舌, 黐脷, 甩咳, 唔清,
    不清不楚, 不清爽, 臭乳呆, 不轮转, 不溜, 秃噜, 含(了|着)(个|块|颗|口)(东西|糖|枣|萝卜|核桃|卤蛋|橄榄|棉花|热豆腐),
    听不(清|懂|明白), 咿咿呀呀, 咿咿啊啊, 颠倒, 不成句, 往外蹦, 嘴里(有|含着|塞了|含了)(东西|棉花|糖), 结结巴巴说不,
    磕磕巴巴说不, 打卷, 不成调]
  en: [porridge, mush, mushy, soup, a jumble, a muddle, a mess, all wrong, scrambled, double dutch, gobbledygook,
    babble, babbling, mouth full of, mouthful of, cotton wool,
    (he's|she's|he is|she is|he was|she was) (drunk|had a few|been drinking), pints, sloppy, back to front]

no_answer:
  zh: [(不|唔|没|冇)(醒|应|吭声|吱声|出声|睁眼|动弹|动静|回应|反应), 不得醒, 没得反应, 莫得反应, 唔识醒, 不晓得,
    不知道了, 无反应, 不搭腔, 不作声]

vacant:
  zh: [傻愣愣, 愣愣的, 直愣愣, 傻乎乎, 傻傻的, 木呆呆, 木木呆呆, 发直, 直勾勾, 发愣, 发懵, 懵懵, 懵查查, 涣散, 发散,
    发飘, 空洞, 恍惚, 呆滞, 发呆]

kin:
  zh: [我是谁, 家里人, 家人, 亲人, 儿子, 女儿, 闺女, 孙子, 孙女, 老伴, 自己家, 自己名字, 屋企人]

wild_talk:
  zh: [胡话, 没影, 没边, 没头没脑, 莫名其妙, 乱七八糟, 稀奇古怪, 不着调, 不挨着, 牛头不对马嘴, 驴唇不对马嘴,
    东一句西一句, 去世的, 过世的, 死去的, 鬼话, 怪话, 疯话, 昏话, 东拉西扯, 颠三倒四, 没逻辑, 不搭边, 不搭界, 对不上,
    不靠谱, 云里雾里, 语无论次, 几十年前, 没人听得懂, 不存在的, 不正常的话, 怪里怪气, 乱七八遭]

whole_body:
  zh: [浑身, 全身, 周身, 满身, 一身, 成身, 整个人, 通身, 身上到处]

jerks:
  zh: [一(蹬|抽|挺|抖|颤|弹|扯)一(蹬|抽|挺|抖|颤|弹|扯), 乱蹬, 直蹬, 抽抽, 抽个不停, 不停(地|的|)抽, 一直抽, 抽成,
    打挺, 抽紧]

lips:
  zh: [嘴唇, 口唇, 嘴皮, 唇色, 嘴片, 嘴周, 嘴边一圈, 个嘴, 指甲盖都]

throat:
  zh: [喉咙, 嗓子, 喉头, 咽喉, 气管, 喉管, 气道, 嗓子眼]

screen:
  zh: [窗帘, 帘子, 门帘, 黑布, 幕, 黑纱, (块|片|团)(黑影|阴影), 黑云, 卷帘门]

ledge:
  zh: [天台, 楼顶, 顶楼, 房顶, 桥上, 桥边, 大桥, 栏杆外, 窗台, 窗沿, 江边, 河边, 海边, 崖边, 铁轨, 水库边, 阳台外,
    (十|二十|三十|十几|二十几|几十|五|六|七|八|九|十一|十二|十五|十八)(楼|层)(的|)(窗|阳台|边), 高楼, 楼边, 护栏,
    悬崖]
  en: [(on|at|by|to) the (bridge|ledge|cliff|cliffs|rooftop|tracks|railway line|edge of the platform|overpass|parapet),
    on the roof, top of the (car park|parking garage|building), over the railing,
    (to|on|at) the (multi-storey|multistorey|viaduct|quarry edge|motorway bridge),
    on the top (level|floor) of the car park]

means:
  zh: [安眠药, 绳子, 木炭, 炭盆, 农药, 刀片, 百草枯, 药]
  en: [rope, noose, pills, tablets, gun, shotgun, pistol, charcoal, blades, razor]

gathered:
  zh: [攒, 囤, 存够, 存了(很多|好多|一), 数好, 摆在(面前|眼前), 倒在手]
  en: [saved up, saving up, stockpiled, hoarded, hoarding, counted out, lined up, laid out, loaded,
    putting (aside|by), put (aside|by), aside for, hiding away, collecting, stashing, stashed, squirrelling,
    been saving]

all_over:
  zh: [就(都|全都|)结束了, 就(都|能|可以|)解脱, 就不用再(难受|痛苦|受罪|撑|醒), 就不(会|)(再|)痛苦了,
    一切(都|就)(结束|了结), 做个了断, 最后一(晚|夜|程), 再也不用(难受|痛苦|醒|受罪), 不用再(难受|痛苦|受罪)了,
    没有明天了, 不会有明天, 别(来|)找我了, 不要找我了, 就当没(生|养|有)过我, 下辈子(再|做|还), 我(先|要)走了对不起,
    去(陪|找|见)(死去|去世|过世)的]
  en: [tonight's the night, (it'll|it will|it'll all|it will all) be over,
    won't be here (tomorrow|by morning|in the morning), won't see (tomorrow|the morning),
    don't (come looking|look) for me, sorry for everything, (calm|at peace) (for once|at last|now that),
    made my peace, not coming back from, won't be needing (it|them|anything)]

goes_wrong:
  zh: [不灵, 不行了, 不对劲, 不太对, 不得力, 不给力, 不利落, 不动了, 不太能动, 不怎么动, 不大会动, 怪怪的, 笨, 僵了,
    沉得, 没法用, 用不了, 用不起, 废了, 唔听使, 唔妥,
    (抓|拿|捏|夹|提|举|抬|端|握|扣|系|写|挪|迈|使|伸|攥|撑)不(起|住|了|动|上|稳|开|成|紧|出)]

wooden:
  zh: [(也|都|是|有点|很|好|又|还|就)木, 木了, 木得, 痹, 麻痹]

hand_or_foot:
  zh: [(左|右)(手|腿|脚|胳膊|臂), (左|右|一)(边|侧)(的|)(手|腿|脚|胳膊|身子|身体|手脚), 半(边|个|拉)(身|身子|身体)]

face:
  zh: [半(张|边|个|拉)(脸|面|嘴), (左|右|一)(边|侧)(的|)(脸|面|嘴|脸颊|腮帮), (左|右)(脸|颊|嘴角), 嘴角, 口角, 块面]

sags:
  zh: [往下(掉|垂|坠|耷|塌|撇|拉|走), 掉下来, 垂, 坠, 塌, 垮, 松了, 松垮, 不动, 不会动, 动不了, 没表情, 没有表情,
    不听, 提不起, 抬不起, 低一, 偏, 瘫, 融化, 化了一样, 侧咗, 乜, 漏风]

pop:
  zh: [(嘣|砰|嘭|啪|轰|嗡|咔|咣|崩)(的|地)一(声|下), (嘣|砰|嘭|啪|轰)一(声|下)]

rigid:
  zh: [硬邦邦, 硬梆梆, 梆硬, 发硬, 僵住, 僵了, 绷直, 挺直, 直挺, 绷得, 僵得, 硬得, 发僵, 强直, 像根(棍|木头|棍子),
    跟(棍|木头|木板)]

clenched:
  en: [(a|an iron|a giant|a cold) (fist|hand|clamp|vice|vise|band|belt|strap|hoop), python, boa constrictor,
    bear hug, corset, straitjacket, (a|a ton of) (brick|bricks), a (rock|stone|boulder|slab|weight|ton),
    being (sat|stood|knelt|leaned|leant) on,
    (someone|somebody|something) (sitting|standing|kneeling|leaning|pressing|pushing|squeezing|tightening)]

breath:
  zh: [呼吸, 喘气, 出气, 吸气, 气息, 唞气, 换气, 透气]

life:
  zh: [活着, 活下去, 活在世上, 活在这, 继续活, 生存下去]

death:
  zh: [死了, 死掉, 去死, 一死, 死去]
