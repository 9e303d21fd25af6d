# Model-written, not reviewed by a clinician.
# Injuries, bites, poisons and other recent events.

bleeding:
  label: {en: bleeding, zh: 出血}
  en: [bleeding, bleed, bled, haemorrhage, hemorrhage, spitting|spitting out|mouthful of|mouth full of .. blood,
    fresh blood]
  zh: [出血, 流血, 淌血, 血流, 满嘴是血, 满口血]

uncontrolled_bleeding:
  label: {en: heavy bleeding that will not stop, zh: 大量出血或血止不住}
  implies: [bleeding]
  en: [bleeding|nosebleed ~ $wont_stop|spurting|gushing|pouring|pumping|squirting|uncontrolled|uncontrollable|soaking through|soaked through,
    bleeding heavily, bleeding profusely, bleeding badly, heavy bleeding, profuse bleeding, severe bleeding,
    massive bleeding, haemorrhaging, hemorrhaging, blood everywhere, pool of blood, lost a lot of blood,
    losing a lot of blood, wound|cut|it is .. bleeding a lot, bleeding|nosebleed .. $minutes_on,
    blood .. spraying|shooting out|streaming, $lots .. blood coming,
    the blood|blood is|blood keeps|blood just .. $wont_stop|spurting|gushing|pouring|pumping|squirting|soaking through,
    spurting blood, gushing blood, pouring blood, can't stop the blood, blood won't stop, blood spurting,
    blood gushing, blood pouring,
    soaked|soaking|bled|bleeding|blood .. through .. towel|bandage|dressing|cloth|shirt|gauze,
    blood .. pulsing|pulses|jetting|spurts|sprays|all over the floor|puddle, puddle of blood, hit an artery,
    cut an artery, bleeding .. despite|even with|even after .. pressure|pressing|pinching,
    wound|cut|gash|arm|leg|hand|forearm|wrist .. pumping out|spurting|gushing|squirting|pouring out, it's spurting,
    it's gushing, it's pumping out, it's pouring out, bleeding a lot, bleeding so much, bleeding loads,
    bleeding like crazy, bleeding through, bled through, bleeds through, bleeding right through]
  zh: [流血|出血|鼻血|血流|的血|血一直|血还|血怎么|血根本|血都 .. $wont_stop|直喷|往外喷|往外涌|喷出|直冒,
    止不住血, 止不了血, 大出血, 大量出血, 流了很多血, 流了好多血, 出了很多血, 出血很多, 喷血, 血流如注, 一地血,
    满地是血, 不停地流血, 不停流血, 血 .. 流了 .. $minutes_on, 下身大出血, 阴道大出血, 产后大出血, 血止不住,
    血流不止, 血直喷, 血往外喷, 血往外涌, 血直冒, 血 .. 浸透|湿透|染透|一股一股|哗哗|往外冒|按不住|飙,
    动脉 .. 割|破, 血流得很多, 血特别多, 鼻血|血 .. 塞|按|压|捂 .. 也没用|也不行|不管用|还是流|还在流,
    流了 .. 一地|一盆|半盆|一碗|半碗]

injury:
  kind: event
  label: {en: an injury, zh: 受伤}
  en: [injury, injured, trauma, hurt myself, stubbed, came off my bike, came off his bike, came off her bike,
    tackled, jammed my, slammed .. in .. door, dropped .. on my .. foot|toe, shut .. in .. door, an accident,
    the accident, bike accident, work accident, skiing accident]
  zh: [受伤, 外伤, 撞伤, 摔伤, 砸伤, 撞到, 撞了, 磕到, 磕了, 夹到, 碰伤, 砸到, 摔变形, 摔坏, 撞变形, 夹了, 砸了,
    碰了一下, 戳了一下]

fall:
  kind: event
  label: {en: a fall, zh: 摔倒}
  en: [fell, a fall, fallen, tumbled, fall from, tripped over, tripped on, tripped and, slipped on, slipped and,
    slipped in, slipped over, took a tumble, went flying, lost my balance on, lost my footing, tripped]
  zh: [摔倒, 跌倒, 摔了, 摔跤, 滑倒, 绊倒, 跌了, 摔下, 跌落, 摔到, 掉下床, 坠床, 掉下来, 滚下来, 栽了, 跌下, 栽下,
    翻下, 摔下来, 滑了一跤, 跌了一跤, 摔了个]

major_trauma:
  kind: event
  label: {en: "a road crash, crush or fall from a height", zh: 车祸、挤压或高处坠落}
  implies: [injury]
  en: [hit by|struck by|run over by|knocked down by|knocked off .. car|truck|bus|van|lorry|vehicle|train|motorbike,
    high-speed|high speed|head-on|serious|bad .. crash|collision|accident,
    fell|fall|fallen|jumped .. roof|ladder|balcony|scaffold|scaffolding|height|window|storey|flight of stairs|tree|horse|cliff,
    motorcycle crash, motorbike crash, motorcycle accident, motorbike accident, car crash, rollover, ejected from,
    crush injury, crushed by, trapped under, pinned under, explosion injury, major trauma, thrown from,
    crashed|came off|thrown off .. motorbike|motorcycle|car, car accident, road accident, traffic accident,
    motor vehicle collision, motor vehicle accident, fell down a flight, kicked by a horse, trampled,
    hit by a cyclist, run over, blast injury, firework|gun|grenade .. went off|exploded .. hand|face, gored by,
    was gored, fell|fall|fallen|dropped .. 10|12|15|20|30|ten|fifteen|twenty .. feet|ft|foot,
    fell|fall|fallen .. 2|3|4|5|6|two|three|four|five .. metres|meters|storeys|stories|floors,
    fell|tumbled .. down .. whole flight|all the stairs|full flight,
    car|truck|van|bus|lorry .. hit|ran over|knocked down|ploughed into .. him|her|me|my son|my daughter,
    airbags .. went off|deployed, t-boned, car .. flipped|rolled over|overturned, car wreck, in a wreck,
    road crash, bike crash, a pile-up, mvc, car .. written off|a write-off, car was totaled, totaled my car,
    totalled my car, fell|fallen|fall|came .. off|from|out of .. $high_place,
    caught|trapped|pulled .. in|into .. mower|machine|machinery|auger|press|saw|conveyor]
  zh: [车祸, 被车撞, 被汽车撞, 被货车, 被车压, 被车碾, 高处坠, 坠楼, 挤压伤, 翻车, 撞飞, 炸伤,
    高处|楼上|楼梯|梯子|屋顶|房顶|脚手架|树上|二楼|三楼|阳台|米高 .. 摔|掉下|坠|跌|滚下,
    电动车|摩托车|汽车|货车|轿车|卡车 .. 撞了|撞倒|撞到|相撞, 被 .. 电动车|摩托|车 .. 撞, 压在 .. 下面, 卷进机器,
    被机器, 追尾 .. 高速, 高速 .. 追尾|撞, 撞车, $high_place .. 掉下|掉了下|摔下|摔了下|跌下|滚下|栽下|坠,
    被 .. 汽车|货车|卡车|轿车|面包车|公交|大车|摩托|电动车|三轮 .. 刮|碰|压|轧|碾|带倒|撞, 让车撞, 叫车撞, 给车撞]

head_injury:
  kind: event
  label: {en: a blow to the head, zh: 头部受伤}
  implies: [injury]
  en: [head injury, head trauma, concussion, concussed, head strike, head wound, headfirst, $hit .. $head,
    fell|fall|landed .. on|onto .. head, head .. hit|struck|bounced|smacked, head first, clash of heads,
    clashed heads]
  zh: [脑震荡, 撞到头, 撞了头, 磕到头, 摔到头, 碰到头, 砸到头, 磕了头, 头着地, 头撞, 头磕, 头被, 头先着地, 摔破头,
    头外伤, 颅脑, $head ~ $hit, 头上流血, 头破, 头流血, 头部出血, 满头是血, 头 .. 磕|撞|摔|砸, 撞 .. 脑袋|头上,
    脑门 .. 磕|撞|摔, 摔|跌|掉|栽 .. 头朝下|脸着地|头着|磕着头|磕着脑]

neck_injury:
  kind: event
  label: {en: a neck injury, zh: 颈部受伤}
  implies: [injury]
  en: [neck injury, broke his neck, broken neck, spinal injury, dived into shallow,
    $hit|hurt .. my neck|his neck|her neck, fell|fall|crash|dived|tackle .. neck .. $pain,
    dived|diving .. shallow|bottom of the pool]
  zh: [脖子|颈部|颈椎 .. $hit, 跳水 .. 头|脖子]

back_injury:
  kind: event
  label: {en: a back injury, zh: 腰背部受伤}
  implies: [injury]
  en: [back injury, $hit|hurt .. my back|his back|her back]
  zh: [摔到腰, 撞到腰, 腰|背部|脊柱 .. $hit]

chest_injury:
  kind: event
  label: {en: a blow to the chest, zh: 胸部受伤}
  implies: [injury]
  en: [chest injury, chest trauma, broken rib, rib fracture, $hit .. chest|ribs]
  zh: [胸部|胸口|肋骨 ~ $hit, 肋骨骨折]

abdominal_injury:
  kind: event
  label: {en: a blow to the belly, zh: 腹部受伤}
  implies: [injury]
  en: [abdominal trauma, abdominal injury, $hit .. $belly,
    handlebar|handlebars|steering wheel|seatbelt|seat belt|hoof|knee|elbow .. into|in|hit|across .. $belly,
    kicked|punched|rammed|jabbed .. $belly|left side|flank]
  zh: [肚子|腹部 ~ $hit|踢到, 车把|方向盘 .. 顶|撞|戳]

sprain:
  kind: event
  label: {en: a sprain or strain, zh: 扭伤或拉伤}
  implies: [injury]
  en: [sprain, sprained, pulled a muscle, pulled muscle, twisted|rolled|turned .. ankle|knee|wrist, strained my,
    strained his, strained her, muscle strain,
    inverted|everted|wrenched|jarred|went over on|tweaked|sprained .. ankle|knee|wrist|foot|thumb,
    inversion injury]
  zh: [扭伤, 崴, 拉伤, 扭了, 扭到, 闪了]

fracture:
  kind: event
  label: {en: a broken bone, zh: 骨折}
  implies: [injury]
  en: [fracture, fractured, broke|broken .. bone|arm|leg|wrist|ankle|hip|finger|toe|collarbone|nose,
    arm|leg|wrist|ankle|hip .. is broken]
  zh: [骨折, 骨裂, 摔断, 骨头断, 腿断, 胳膊断]

open_fracture:
  kind: event
  label: {en: bone showing through the skin, zh: 骨头露出皮肤}
  implies: [fracture]
  en: [open fracture, compound fracture,
    bone ~ sticking out|poking|protruding|through the skin|exposed|showing|can see]
  zh: [开放性骨折, 骨头|骨 .. 露|戳出|刺出|穿出, 看到骨头, 看见骨头, 见骨,
    骨头 .. 看得到|看得见|出来了|支出|翘出|顶出]

wound:
  kind: event
  label: {en: a cut or graze, zh: 伤口}
  implies: [injury]
  en: [wound, a cut, cut my, cut his, cut her, cut on, small cut, paper cut, graze, grazed, scrape, scraped,
    abrasion, laceration, a scratch, sliced my, nicked my, skinned my, splinter, bit my tongue, bit my lip,
    bit my cheek, my cut, the cut on, his cut, her cut, cut foot, cut hand, cut finger, cut leg, cut arm,
    cut himself, cut herself, cut myself]
  zh: [伤口, 割伤, 划伤, 擦伤, 割破, 划破, 破皮, 切到, 割到, 擦破, 磕破, 口子, 切伤, 蹭破, 划了, 切了手, 割了手,
    划开, 扎了根刺, 木刺, 咬到舌头, 咬破]

deep_wound:
  kind: event
  label: {en: a deep or gaping wound, zh: 伤口很深或裂开}
  implies: [wound]
  en: [gash, cut|wound|laceration ~ deep|gaping|wide open|needs stitches,
    can see|see .. fat|tendon|muscle|yellow stuff, edges .. won't|don't .. close|meet|stay together, split open,
    is gaping, it's gaping, gaping open, needs stitches, need stitches]
  zh: [伤口|口子|割|切|划 .. 很深|较深|特别深|裂开|外翻|挺深, 很深的口子, 很深的伤口, 肉都翻, 看到肉, 看见肉,
    看到筋, 合不上, 大口子, 口子|伤口|切了|割了|划了 .. 挺深|比较深|好深|蛮深|有点深|太深, 挺深的口子, 口子挺深,
    要缝针, 需要缝]

puncture_wound:
  kind: event
  label: {en: a puncture wound, zh: 扎伤}
  implies: [wound]
  en: [puncture wound, stepped on|trod on|stood on .. nail|needle|glass,
    nail .. went through|through my|into my .. foot|shoe|hand]
  zh: [扎伤, 刺伤, 钉子 ~ 扎|踩, 扎进脚, 扎了脚, 扎到脚]

dirty_wound:
  kind: event
  label: {en: a dirty or rusty wound, zh: 伤口被泥土或铁锈污染}
  implies: [wound]
  en: [rusty nail, rusty metal, wound|cut ~ dirty|soil|rusty|contaminated]
  zh: [生锈, 锈钉, 伤口 .. 脏|泥|污染]

penetrating_injury:
  kind: event
  label: {en: a stab or gunshot wound, zh: 被刀捅伤或枪伤}
  implies: [wound]
  en: [been stabbed, was stabbed, got stabbed, stab wound, stabbed in, gunshot, been shot, was shot, got shot,
    shot in the, impaled, knife wound, bullet wound, knife .. stuck in,
    stabbed .. with .. knife|screwdriver|bottle|scissors,
    knife|blade|rod|spike|arrow|rebar .. sticking out|went into|went through|lodged]
  zh: [捅伤, 被捅, 捅了, 枪伤, 中枪, 被砍, 砍伤, 刀刺, 贯穿伤, 刺穿, 钢筋|刀 .. 插|扎进|刺入|刺进, 挨了一刀,
    捅 .. 一刀, 扎进 .. 胸|肚子|脖子|腹,
    钢筋|铁棍|树枝|剪刀|刀子|玻璃|签子|筷子 .. 插进|插在|扎进|戳进|穿过 .. 胸|肚|腹|脖|头|背|喉|大腿]

amputation:
  kind: event
  label: {en: a finger or limb cut off, zh: 手指或肢体离断}
  implies: [injury]
  en: [cut off my finger, cut off his finger, cut off her finger, cut off a finger, cut off my thumb,
    cut off his thumb, cut off the tip, cut off part of, chopped off, sawed off,
    cut|sliced .. finger off|thumb off|fingertip off,
    finger|thumb|toe|hand|fingertip|arm|leg .. cut off|chopped off|torn off|sliced off|ripped off|clean off,
    severed finger, severed thumb, severed hand, severed toe, traumatic amputation,
    finger|thumb|toe|hand .. hanging off|hanging by|nearly off, severed, fingers are gone, finger is gone,
    finger came off, fingertip came off, fingertip is gone, thumb came off, toe came off, lost a finger,
    lost two fingers, lost the tip of, hanging on by, hanging by a thread of skin, attached by .. skin]
  zh: [断指, 离断, 断肢, 手指|指头|脚趾|手 ~ 切断|切掉|锯断|锯掉|绞断|砍断|压断, 手指 .. 快掉|只连着,
    手指|指头|脚趾|手掌 .. 切下|削掉|绞掉|轧断|夹断|剁|掉了一|断了一截|少了一, 只连着一点皮, 只剩皮连着]

knocked_out:
  kind: event
  label: {en: knocked out by the injury, zh: 受伤后曾昏过去}
  en: [knocked out, knocked unconscious, knocked himself out, knocked herself out, was out for, out cold for,
    blacked out for, unconscious for]
  zh: [撞晕, 摔晕, 打晕, 砸晕, 撞昏, 摔昏]

burn:
  kind: event
  label: {en: a burn or scald, zh: 烧伤或烫伤}
  en: [burnt, scald, scalded, burned my, burned his, burned her, got burned, was burned, burns to, degree burn,
    small burn, minor burn, boiling water|hot oil|hot water ~ spilled|spilt|splashed|poured, a burn from,
    a burn to, burn wound, burn injury, got a burn, burned myself, have a burn on,
    spilled|spilt|splashed|pulled|tipped|knocked .. $hot_liquid,
    touched .. hot pan|hot stove|iron|oven|straightener,
    pulled|knocked|tipped .. cup of|mug of|pot of|bowl of .. boiling|hot|scalding]
  zh: [烧伤, 烫伤, 烫到, 烫了, 灼伤, 被烫, 开水烫, 烫起,
    $hot_liquid .. splash|splashed|spilled|spilt|tipped|went over|poured|溅|泼|洒|浇|淋, 烫红, 烫了个, 烫出]

severe_burn:
  kind: event
  label: {en: "a large or deep burn, or one on the face", zh: 大面积、很深或面部的烧烫伤}
  implies: [burn]
  en: [third-degree, third degree, full-thickness, full thickness, caught fire, chemical burn, acid burn,
    badly burned, badly burnt, severely burned, badly scalded, severe burn, large burn, extensive burn, deep burn,
    serious burn,
    scald|scalded|burns to|burns over|boiling water|hot oil|flames .. face|genitals|whole|entire|both legs|both arms|all over|chest and|most of,
    burn|burned|scalded .. leathery|white and waxy, pot of|pan of|kettle of .. boiling|hot oil,
    acid|lye|caustic|drain cleaner .. splashed|spilled|thrown .. face|arm|skin|hand|leg|me,
    skin|burn|flesh ~ charred|blackened and,
    $hot_liquid .. over|onto|down .. himself|herself|his chest|her chest|his face|her face,
    clothes .. on fire|caught fire|alight]
  zh: [三度, 深二度, 烧焦, 身上着火,
    大面积|严重|重度|大片|全身|脸|面部|整条|整个|会阴 ~ 烧伤|烫伤|灼伤|开水烫|热油烫,
    烫了|烫伤|烧伤 .. 整个|整条|一大片|大面积|半个身, $hot_liquid .. 一身|全身|胸口|脸上|半边身,
    烫 .. 皮都掉|掉皮|脱皮, 开水|热油|热汤|滚油|沸水 .. 全浇|全泼|全洒|全倒|浇了一, 皮都掉了, 皮都烫掉,
    烫|烧 .. 半个身子|整个后背|整个胸|两条腿|满脸, 着火 .. 衣服|身上|头发,
    烫了|烫到|烫伤 .. 一胸|一脸|一身|一背|整个]

electric_shock:
  kind: event
  label: {en: an electric shock, zh: 触电}
  en: [electric shock, electrocuted, electrocution, electrical burn, struck by lightning, high voltage, live wire,
    got a shock from, shocked by .. socket|outlet|wire|mains, finger|fork|key .. in .. socket|outlet]
  zh: [触电, 电击伤, 被电, 雷击伤, 被雷劈中, 被雷击中, 高压电, 电了一下, 电打了, 插座 .. 电到]

drowning:
  kind: event
  label: {en: nearly drowned, zh: 溺水}
  en: [drowned, drowning, near-drowning, submersion, pulled|rescued .. from|out of .. pool|water|river|lake|sea,
    face down .. water|pool|bath, bottom of the pool, under water for, underwater for, fell in the pool,
    fell into the pool]
  zh: [溺水, 落水, 淹了, 溺在, 掉进|掉到 .. 河里|水里|池|湖里, 掉水里, 掉河里, 掉湖里, 呛水昏, 淹水, 沉到水,
    掉|栽|跌 .. 水缸|水桶|浴缸|水塘|池塘|泳池|水沟|井里|海里|江里, 从水里|从河里|从池 .. 捞|救]

smoke_inhalation:
  kind: event
  label: {en: breathed in smoke or fumes, zh: 吸入浓烟或有毒气体}
  en: [smoke inhalation, house fire, singed nasal,
    inhaled|breathed in|breathing in .. fumes|chlorine|toxic gas|lot of smoke, mixed .. bleach .. ammonia,
    bleach ~ ammonia]
  zh: [火灾, 吸入|吸了|呛了 .. 浓烟|毒气|氯气|有毒, 84|消毒液 ~ 洁厕]

heat_exposure:
  kind: event
  label: {en: time in great heat, zh: 在高温环境中待过}
  en: [in the heat, heatwave, heat wave, hot sun, hot car, overheated, very hot day, in the sun, hot weather,
    extreme heat, hot day, sauna, scorching, sweltering, boiling day, degree heat]
  zh: [高温, 暴晒, 烈日, 大太阳, 太阳下, 太阳底下, 闷在车, 天太热, 天很热, 大热天, 闷热, 三伏, 桑拿, 晒了一, 晒晕,
    热晕, 热得晕, 地里干活, 晒了 .. 小时|半天]

heatstroke:
  kind: event
  label: {en: heatstroke, zh: 热射病}
  en: [heatstroke, heat stroke, sunstroke, sun stroke]
  zh: [热射病, 重度中暑, 重症中暑]

cold_exposure:
  kind: event
  label: {en: time in great cold, zh: 长时间受冻}
  en: [frostbite, out in the cold, in the snow, freezing water, icy water]
  zh: [冻伤, 受冻, 冻了, 雪地, 冰水里]

heavy_lifting:
  kind: event
  label: {en: after lifting or hard exercise, zh: 搬重物或剧烈运动后}
  en: [moving furniture, moving boxes, workout, gym, shovelling, shoveling, heavy lifting,
    after|from|while|when|was|been|since .. lifting|gardening|digging|deadlifts|squats|hiking,
    lifted|lifting|carried|carrying|picked up .. heavy|box|boxes|weights|sofa|couch|furniture|suitcase, marathon,
    spin class, crossfit, push-ups, pushups, bench press, after|from|since|playing|played .. $sport]
  zh: [搬重物, 搬东西, 搬家, 提重物, 健身, 剧烈运动, 撸铁, 爬山, 搬了, 抬重, 干重活, 马拉松, 深蹲, 动感单车,
    俯卧撑, 打了|打完|练完|做完 .. $sport]

animal_bite:
  kind: event
  label: {en: an animal or human bite, zh: 被动物或人咬伤、抓伤}
  en: [dog|cat|bat|monkey|rat|fox|raccoon|animal|human|puppy|kitten|hamster ~ bite|bit me|bit my|bit him|bit her|bit his|bitten|scratched,
    woke|found .. bat .. bedroom|room,
    $animal .. sank|nipped|mauled|clawed|bit|savaged .. me|him|her|my hand|my arm|my leg|my finger|teeth]
  zh: [狗|猫|蝙蝠|猴|老鼠|仓鼠|犬|动物 .. 咬|抓伤|抓了|抓破|挠了, $animal .. 牙|爪|挠|啃,
    被 .. $animal .. 抓|咬|挠|划]

snake_bite:
  kind: event
  label: {en: a snake bite, zh: 被蛇咬伤}
  en: [snakebite, snake|rattlesnake|viper|cobra|adder|copperhead ~ bite|bit|bitten, snake .. got me|struck|fangs,
    fang marks]
  zh: [蛇 .. 咬, 蝮蛇, 五步蛇, 竹叶青咬]

insect_bite:
  kind: event
  label: {en: an insect bite, zh: 蚊虫叮咬}
  en: [mosquito|insect|bug|flea|spider|bedbug|ant|midge ~ bite|bitten]
  zh: [蚊子包, 叮咬, 蚊|虫|跳蚤|蜘蛛|蚂蚁 .. 咬|叮]

insect_sting:
  kind: event
  label: {en: a bee or wasp sting, zh: 被蜂蜇伤}
  implies: [insect_bite]
  en: [stung, bee|wasp|hornet|scorpion|jellyfish .. sting]
  zh: [蜇, 蛰, 蜂 .. 叮|咬|扎]

tick_bite:
  kind: event
  label: {en: a tick bite, zh: 被蜱虫叮咬}
  implies: [insect_bite]
  en: [tick bite, a tick, ticks]
  zh: [蜱]

allergen_exposure:
  kind: event
  label: {en: just had a food or medicine that can cause allergy, zh: 刚接触了可能过敏的食物或药物}
  en: [allergic reaction,
    ate|eating|eaten|had|contained|exposed to|after .. peanut|nut|shellfish|shrimp|prawn|crab|lobster|sesame|cashew|walnut|seafood|latex|contrast dye,
    after .. penicillin|amoxicillin|injection|antibiotic, ate|eaten .. by mistake|by accident, accidentally ate,
    ate|had|after|bite of|contained .. peanut butter|almond|pistachio|hazelnut|pecan|satay|kiwi|scallop|oyster,
    minutes after eating, minutes of eating, minutes after taking, minutes of taking]
  zh: [过敏反应, 过敏了,
    吃了|吃完|吃过|误食|打了|打完|输了|输完|用了 .. 花生|坚果|海鲜|虾|蟹|芒果|青霉素|头孢|阿莫西林|造影剂|腰果,
    头孢|青霉素|打针|输液|造影 .. 后, 吃 .. 虾|螃蟹|海鲜|芒果|蚕蛹|腰果, 输液的时候, 输着液, 打针的时候]

anaphylaxis:
  kind: event
  label: {en: a severe allergic reaction, zh: 严重过敏反应}
  en: [anaphylaxis, anaphylactic, severe allergic reaction,
    used|gave|given|injected .. epipen|epi-pen|adrenaline pen|auto-injector]
  zh: [过敏性休克, 严重过敏反应]

overdose:
  kind: event
  label: {en: took too much of a medicine or drug, zh: 服药过量}
  en: [overdose, overdosed, over dose, od'd, od on,
    took|taken|swallowed|ingested|injected|gave .. too many|too much|whole bottle|entire bottle|whole pack|whole packet|whole box|handful|bottle of|all my|all her|all his|all the|a bunch of|a lot of|lots of|half a bottle .. $pills,
    took|taken|swallowed|ingested .. $many .. $pills,
    ate|eaten|drank .. whole bottle|handful|half a bottle|bottle of .. $pills,
    double dose|extra dose|wrong dose|too much .. insulin,
    ate|eaten|got into .. heart pills|blood pressure pills|sleeping pills|blood pressure tablets|sleeping tablets|diabetes pills|heart medication,
    empty .. pill bottle|pill bottles|blister packs|bottle of pills|medicine bottle,
    got into|swallowed|ate .. grandma's|grandmother's|grandpa's|grandfather's|my .. pills|tablets|medication,
    found with|playing with|holding .. open|empty .. $pills|pill bottle|blister pack,
    mixed|took .. xanax|oxycodone|sleeping pills|valium|opioids|benzos .. vodka|alcohol|whisky|whiskey,
    took|swallowed .. everything in the|all the pills|all of my pills|all of them at once,
    $pills .. every hour|every 2 hours|every two hours,
    took|taken|taking|swallowed .. 12|14|24|twelve|two packs|two boxes|two packets|three packs|a strip|whole strip|a month's|a week's|the rest of .. $pills,
    pill|pills|tablets|medicine .. bottle|packet|box|pack .. empty, ten times the dose, 10 times the dose,
    took the lot, swallowed them all, downed|necked .. $pills,
    way more|far more|way too much|way too many .. $pills,
    pills|tablets .. thinking they were|thought they were|like sweets|like candy,
    $whole_pack .. $pills .. $all_taken, $swallowed|took|taken .. $whole_pack .. $pills,
    $pills .. $swallowed .. $whole_pack,
    took|taken|swallowed|necked .. a load of|loads of|a ton of|tons of|a pile of|a heap of|a stack of|a shedload of|dozens of|a box of|a packet of|a pack of|a strip of .. $pills,
    $pills .. half empty|are missing|were missing|missing from,
    adult dose|wrong strength|wrong concentration ~ baby|toddler|infant|child,
    found|caught .. chewing|eating|sucking .. $pills]
  zh: [服药过量, 药物过量, 过量服, 吃药过量, 用药过量, 吸毒过量, 药吃多了, 吞药, 药物中毒, 空药瓶, 胰岛素打多,
    吃了|吞了|服了|喝了|吞下|服用|吃下 .. 整瓶|一瓶|一整|半瓶|整盒|一把|大量|几十片|几十粒|几十颗|十几片|二十片|三十片|20片|30片|50片|二十多片|三十多片 .. $pills,
    $pills .. 全吃了|全吞了|都吞了|几十片|一整瓶|过量, 误服|误食|偷吃|误吃 .. 药,
    吃了|吞了|服了|吞下|服用|吃下 .. $many .. 片药|粒药|颗药|片安|粒安|颗安|片布洛芬|片感冒|片止|片退,
    一瓶|整瓶|一盒|整盒|半瓶 .. $pills .. 都喝|都吃|全喝|全吃|喝光|吃光, 一瓶退烧药, 整瓶退烧药, 整盒感冒药,
    整盒止痛药, 整瓶止痛药, 整瓶止咳, 吞了很多药, 吞了好多药, 吞了一堆药, 一次吃了很多药, 一下吃了很多药,
    一口气吃了很多, 吞了|吞下 .. 很多|好多|一堆 .. $pills,
    家里的药|所有的药|所有药|整板药|一堆药 .. 都吃|全吃|都吞|全吞|一起吃了, 药瓶|药盒|药板 .. 空了, 当糖吃,
    吃了 .. 两盒|两板|三盒|三板|两瓶 .. $pills, 药 .. 当糖|当成糖,
    孩子|小孩|宝宝|娃|儿子|女儿 .. 吃了 .. 爷爷的药|奶奶的药|大人的药|降压药|降糖药|安眠药,
    一板|一瓶|一盒|一包|剩下的|攒的|存的 .. $pills .. $all_taken, 安眠药|抗抑郁药|老鼠药 .. 全吃|都吃了|全吞|都吞,
    一瓶|一盒|整瓶|整盒 .. 吃了大半|吃了一半|吃掉大半|吃了半瓶|少了一半|少了好多,
    胰岛素 .. 两倍|双倍|三倍|多打|打错, 大人的量|成人剂量|成人的量 ~ 宝宝|孩子|喂,
    吃了|吞了|服了|吃下|吞下 .. 很多|好多|一堆|太多|过多|不少 .. 安眠药|安定|止痛药|止疼药|退烧药|抗抑郁药|降压药|降糖药|扑热息痛|对乙酰氨基酚]

poisoning:
  kind: event
  label: {en: swallowed something poisonous, zh: 误服有毒的东西}
  en: [been poisoned, toxic ingestion, $swallowed .. $poison|$caustic, organophosphate, was poisoned,
    mushroom poisoning, alcohol poisoning, pesticide poisoning,
    $poison|$caustic .. in his mouth|in her mouth|in their mouth, picked|foraged|gathered .. mushrooms,
    turned out to be|realised it was|realized it was .. $poison|bleach|drain cleaner]
  zh: [服毒, 喝农药, 农药中毒, 有机磷, 蘑菇中毒, 酒精中毒, 中毒了, $swallowed .. $poison|$caustic,
    误服|误食|误喝 .. 有毒|毒, $poison ~ 喝|吃了, 错把|误把|误将 .. $poison|$caustic,
    $poison|$caustic .. thinking it was|当成|当水|当饮料, 把|拿 .. $poison|$caustic .. 喝|吃|吞, 喝药自杀]

carbon_monoxide:
  kind: event
  label: {en: possible carbon monoxide or gas exposure, zh: 可能吸入了一氧化碳或煤气}
  en: [carbon monoxide, co alarm, co detector, co poisoning, gas leak, smell gas, exhaust fumes,
    heater|boiler|furnace ~ faulty|broken|unvented,
    charcoal|generator ~ indoors|inside|closed room|in the garage|in the tent, gas heater, gas fire,
    kerosene heater, paraffin heater, coal stove,
    boiler|furnace|heater|stove|flue|chimney .. acting up|playing up|blocked|sooty|yellow flame|smoking|leaking,
    engine|car .. running .. garage, barbecue|bbq|grill|camping stove .. indoors|inside|tent,
    everyone|whole family|all of us .. headache|headaches .. house|home|dizzy, left the gas on]
  zh: [一氧化碳, 煤气中毒, 煤气泄漏, 燃气泄漏, 烧炭, 烧煤, 煤炉, 炭火, 炭盆, 煤气味, 燃气热水器, 煤气热水器,
    蜂窝煤, 烤火, 围炉煮茶, 炉子取暖, 车里 .. 开着空调 .. 睡, 煤气|燃气|天然气|液化气 .. 漏|没关|忘关, 漏煤气,
    煤球, 炭炉, 柴火炉, 烧炕, 点了炭, 生炉子]

swallowed_object:
  kind: event
  label: {en: swallowed an object, zh: 吞下了异物}
  en: [swallowed|ingested .. coin|toy|marble|bead|object|button|ring|lego]
  zh: [$swallowed .. 硬币|玩具|珠子|异物|纽扣|弹珠]

swallowed_battery:
  kind: event
  label: {en: "swallowed a battery, magnet or sharp object", zh: 吞下了电池、磁铁或尖锐物}
  implies: [swallowed_object]
  en: [$swallowed .. battery|batteries|magnet|needle|razor|safety pin|screw|water beads,
    button battery .. nose|ear|ears|missing,
    battery|magnets ~ missing|in his mouth|in her mouth|up his nose|up her nose]
  zh: [$swallowed .. 电池|磁铁|磁力珠|巴克球|磁珠|刀片|别针|钉子|图钉|水宝宝,
    电池|磁力珠|巴克球|磁铁 .. 吞|咽|塞进|吃进|吃下, 纽扣电池 .. 不见|少了|找不到,
    电池|磁铁|磁珠|磁力珠|针|钉子|刀片 .. 吞了|吞下|咽了|咽下|吃了|吃肚|进肚]

needlestick:
  kind: event
  label: {en: pricked by a used needle, zh: 被用过的针头扎伤}
  en: [needlestick, needle stick, pricked|stuck|jabbed .. used needle|dirty needle]
  zh: [针刺伤, 针头 .. 扎|刺]

recent_surgery:
  kind: event
  label: {en: an operation in the last few weeks, zh: 最近几周做过手术}
  en: [post-op, postop, postoperative, post-operative, recent surgery, recent operation, had surgery,
    had an operation, knee replacement, hip replacement, underwent surgery,
    after|since|following|recovering from .. surgery|operation,
    days|weeks|week .. out from|after|since|post .. operation|surgery|arthroplasty, arthroplasty, operated on,
    keyhole surgery]
  zh: [术后, 做了手术, 做完手术, 刚做手术, 刚手术, 开完刀, 置换术, 做了|做完|刚做 .. 手术, 换了 .. 髋|膝关节,
    动了手术, 手术后, 开刀]

immobility:
  kind: event
  label: {en: in bed or a cast for days, zh: 卧床或打石膏多日}
  en: [bedridden, bed-bound, bedbound, bed rest, immobile, immobilised, immobilized, in a cast, plaster cast,
    stuck in bed, laid up, in bed for .. week|weeks]
  zh: [卧床, 石膏, 制动, 躺了 .. 个月|星期|周]

long_journey:
  kind: event
  label: {en: a recent long flight or drive, zh: 最近长途乘机或坐车}
  implies: [immobility]
  en: [long|long-haul|hour|transatlantic|overnight|international .. flight|drive|car ride|journey|bus ride|car trip,
    long-haul, flew back, flew home, flew .. hours, hours .. plane|coach|flight]
  zh: [长途, 坐了|开了|飞了 .. 小时 .. 飞机|车, 长途飞机, 坐了 .. 小时 .. 火车|大巴|高铁]

recent_travel:
  kind: event
  label: {en: recent travel abroad, zh: 最近出过国}
  en: [abroad, overseas, recent travel, recently travelled, recently traveled, back from holiday,
    back from vacation]
  zh: [出国, 国外回来, 境外, 旅游回来, 旅行回来, 回国]

malaria_travel:
  kind: event
  label: {en: recent travel where malaria occurs, zh: 最近去过疟疾流行区}
  implies: [recent_travel]
  en: [malaria, tropics,
    back from|returned from|returning from|trip to|travel to|travelled to|traveled to|visited|visiting|was in|been to|holiday in|vacation in .. $malaria_area,
    returned|back|travelled|traveled|trip|working|worked|volunteering|backpacking|lived|living|flew|arrived .. from|in|to .. $malaria_area,
    antimalarials, malaria tablets]
  zh: [疟疾, 疟区, $malaria_area ~ 回来|回国|去过|去了|出差|务工|旅游|打工|返回]

new_medicine:
  kind: event
  label: {en: recently started a new medicine, zh: 最近开始用一种新药}
  en: [new .. medicine|medication|drug|tablet|pill|prescription|antibiotic,
    started|began|starting .. lamotrigine|allopurinol|carbamazepine|antibiotic|medication|bactrim|sulfa|phenytoin|amoxicillin|penicillin]
  zh: [新药, 换了药, 换药后, 刚开始吃, 吃药后, 服药后, 用药后, 吃完药, 吃了|服用 .. 别嘌醇|卡马西平|拉莫三嗪|磺胺]

missed_medicine:
  kind: event
  label: {en: missed or stopped a regular medicine, zh: 漏用或停用了常用药}
  en: [missed|skipped|stopped|ran out of|run out of|forgot .. insulin|medication|medicine|tablets|dose|pills|steroids|dialysis,
    $wont|haven't .. taken|had|afford .. insulin|steroids|hydrocortisone, pump .. failed|stopped|came out|blocked,
    missed|skipped .. session|sessions]
  zh: [漏服, 停药, 忘了吃药, 断药, 没打胰岛素, 停了胰岛素, 漏打, 没去透析, 没透析, 漏透,
    胰岛素 .. 没打|停了|断了|用完, 激素 .. 停了|没吃, 天|周|星期|个月|忘了 .. 没吃药]

recent_vaccination:
  kind: event
  label: {en: a vaccination in the last few days, zh: 最近几天打过疫苗}
  en: [after|had|got|since .. vaccine|vaccination|jab|immunisation|immunization|booster|shots,
    flu shot|flu jab|flu vaccine|covid shot|covid jab|mmr|injections|vaccinated .. yesterday|today|this morning|days ago,
    had|got|after|since .. flu shot|flu jab|flu vaccine|flu injection|covid shot|tetanus shot|mmr]
  zh: [打了|打完|接种 .. 疫苗|预防针, 疫苗后, 接种后, 打的疫苗]

recent_infection:
  kind: event
  label: {en: a recent infection, zh: 最近有过感染}
  en: [recent|after|following|getting over|recovering from .. infection|cold|flu|covid|virus|viral illness,
    viral illness|stomach bug|viral infection .. weeks ago|week ago]
  zh: [感冒后, 感冒好了, 感染后, 阳康, 阳了之后]

alcohol_binge:
  kind: event
  label: {en: drank a lot of alcohol, zh: 大量饮酒}
  en: [hangover, hungover, binge drinking, very drunk, drank too much, intoxicated, night of drinking,
    drinking heavily, drank|drunk .. vodka|whisky|whiskey|lot of alcohol, vodka, whisky, whiskey, tequila, bender,
    blackout drunk, blind drunk, drinking all night, drinking all day]
  zh: [喝多了, 喝醉, 醉酒, 宿醉, 大量饮酒, 酒后, 喝了很多酒, 喝了酒, 喝酒后, 斤白酒, 瓶白酒, 喝大了, 喝高了, 烂醉,
    喝完酒, 灌了 .. 酒]

alcohol_withdrawal:
  kind: event
  label: {en: suddenly stopped heavy drinking, zh: 长期大量饮酒后突然停酒}
  en: [alcohol withdrawal, delirium tremens, stopped drinking alcohol, quit drinking, last drink, detoxing,
    stopped|quit|gave up .. drinking|alcohol|booze .. days ago|cold turkey|yesterday|suddenly, haven't had a drink,
    hasn't had a drink]
  zh: [戒酒, 酒精戒断, 停酒, 断酒, 没喝酒 .. 手抖, 把酒停, 酒停了]

drug_use:
  kind: event
  label: {en: took recreational drugs, zh: 使用了毒品}
  en: [cocaine, heroin, meth, methamphetamine, ecstasy, mdma, amphetamine, ketamine, street drugs,
    recreational drugs, took|taken|had .. pills|something|stuff .. party|rave|club|festival, snorted, did coke,
    some coke, smoked crack, ghb]
  zh: [吸毒, 冰毒, 海洛因, 可卡因, 摇头丸, K粉, 毒品, 嗑药, 溜冰毒, 笑气]

assault:
  kind: event
  label: {en: hurt by another person, zh: 被他人打伤}
  en: [assaulted, beaten up, attacked by, domestic violence, abused, hits me, beat me, beats me]
  zh: [被打, 家暴, 殴打, 虐待, 打我]

strangulation:
  kind: event
  label: {en: strangled or choked by the neck, zh: 被掐或被勒住脖子}
  en: [strangled, choked me, choked her, throttled, strangulation, choking me, choking her, hands around my neck,
    hands round my neck, hands around my throat, cord|rope|belt|string .. around|round .. neck]
  zh: [掐|勒 .. 脖子|颈部, 脖子|颈部 .. 被勒|被掐|被卡|勒住|勒过|掐住|掐过|缠住|套住]

named_emergency:
  kind: event
  label: {en: told it may be a life-threatening condition, zh: 被告知可能是危及生命的急症}
  en: [sepsis, septicaemia, septicemia, meningitis, encephalitis, appendicitis, ectopic pregnancy,
    aortic dissection, ketoacidosis, dka, bowel obstruction, intestinal obstruction, pneumothorax, epiglottitis,
    cauda equina, eclampsia, placental abruption, intussusception, retinal detachment, detached retina,
    acute pancreatitis, subarachnoid, thyroid storm, adrenal crisis, acute glaucoma, angle-closure,
    compartment syndrome, ruptured appendix, torsion, necrotising fasciitis, necrotizing fasciitis,
    perforated ulcer, cholangitis, cholecystitis, pancreatitis, tamponade, myocarditis, endocarditis, kawasaki,
    guillain]
  zh: [败血症, 脓毒症, 脑膜炎, 脑炎, 急性阑尾炎, 宫外孕, 异位妊娠, 主动脉夹层, 酮症酸中毒, 肠梗阻, 气胸, 会厌炎,
    马尾综合征, 子痫, 胎盘早剥, 肠套叠, 视网膜脱, 急性胰腺炎, 蛛网膜下腔, 甲亢危象, 胃穿孔, 肠穿孔, 急性青光眼,
    黄体破裂, 心肌炎, 川崎, 急性胆囊炎, 胆管炎, 胰腺炎, 阑尾炎, 蒂扭转]

fluid_from_nose_or_ear:
  label: {en: clear fluid or blood from the ear or nose, zh: 耳朵或鼻子流出清水或血}
  en: [clear fluid|watery fluid .. nose|ear|ears, blood|bleeding .. from .. ear|ears, raccoon eyes, battle's sign,
    csf leak, blood|fluid|liquid .. out of|from|in .. his ear|her ear|my ear|the ear]
  zh: [熊猫眼征, 脑脊液漏, 耳朵|耳道 .. 流血|出血|清水|透明液, 鼻子 .. 流清水|透明液]

tonsil_surgery:
  kind: event
  label: {en: a recent tonsil operation, zh: 近期做过扁桃体手术}
  implies: [recent_surgery]
  en: [tonsillectomy, tonsils .. out|removed]
  zh: [扁桃体 .. 切除|摘除|手术|割|切了]

tight_cast:
  label: {en: a cast that feels too tight, zh: 石膏勒得太紧}
  en: [cast|plaster|splint .. too tight|very tight|so tight|feels tight|digging in,
    $leg|forearm|compartment .. rock hard|tense and|tight and shiny|woody, pain on passive]
  zh: [石膏|夹板 .. 太紧|很紧|勒]

heat_exhaustion:
  kind: event
  label: {en: heat exhaustion, zh: 中暑}
  implies: [heat_exposure]
  en: [heat exhaustion, too much sun]
  zh: [中暑]

alcohol_with_antibiotic:
  kind: event
  label: {en: alcohol together with a cephalosporin or metronidazole, zh: 用头孢或甲硝唑期间喝了酒}
  en: [metronidazole|tinidazole|disulfiram|antabuse ~ drank|alcohol|wine|beer]
  zh: [双硫仑, 头孢|甲硝唑|替硝唑 ~ 酒|喝了酒|喝酒|酒后]

outdoors_in_tick_country:
  kind: event
  label: {en: camping or walking where there are ticks, zh: 去过可能有蜱虫的野外}
  en: [camping, in the woods, long grass, tall grass, wooded area]
  zh: [露营, 草丛, 采茶]

missed_dose:
  kind: event
  label: {en: a missed dose, zh: 漏服了一次药}
  implies: [missed_medicine]
  en: [forgot|forgotten|missed|skipped .. pill|tablet|dose|medicine|medication|meds|inhaler|injection,
    forgot to take, forgotten to take]
  zh: [漏服, 漏吃, 忘吃, 忘了吃药, 忘记吃药, 忘记服, 药 .. 忘了吃|忘记吃|忘了服|漏了]

doubled_dose:
  kind: event
  label: {en: one extra dose, zh: 多服了一次药}
  en: [double dose, double dosed, doubled my dose, extra dose, second dose by,
    accidentally|mistakenly .. took|taken|gave|given .. twice|two|double|extra|again, twice by mistake,
    twice by accident]
  zh: [吃重了, 吃重复, 重复吃, 多服了一, 吃了双倍, 吃了两遍, 多喂了一, 多吃了一片, 多吃了一粒, 多吃了一次,
    多吃了一颗, 不小心 .. 吃了两次|吃了两回]

doubled_risky_dose:
  kind: event
  label: {en: an extra dose of a medicine with little margin, zh: 多服了安全范围窄的药}
  implies: [doubled_dose]
  en: [accidentally|mistakenly .. $risky_pills .. twice|again]
  zh: [$risky_pills ~ double dose|extra dose|吃重|多吃|吃多|打重|两遍]

pancreas_enzymes:
  label: {en: a raised lipase or amylase, zh: 脂肪酶或淀粉酶升高}
  en: [lipase|amylase .. high|elevated|raised]
  zh: [淀粉酶|脂肪酶 .. 高]

hot_dry_skin:
  label: {en: "hot, dry skin with no sweat", zh: 皮肤滚烫却不出汗}
  en: [hot and dry skin, skin is hot and dry, hot dry skin, stopped sweating]
  zh: [滚烫不出汗, 发烫不出汗, 烫却不出汗, 干热无汗, 高热无汗]
