# Model-written, not reviewed by a clinician.
# The eyes and sight.

red_eye:
  label: {en: red eye, zh: 眼睛发红}
  en: [red eye, pink eye, pinkeye, bloodshot, conjunctivitis, conjunctival injection, injected conjunctiva,
    $eye .. $red|pink, red|redness .. left eye|right eye|my eye|painful eye,
    red|pink .. irritated|itchy|watery|sore|gritty|sticky .. eye, eye .. bright red|blood spot]
  zh: [红眼, 眼红, 眼睛红, 结膜炎, 结膜充血, 红血丝, $eye|眼白 .. $red]

eye_pain:
  label: {en: eye pain, zh: 眼睛疼}
  en: [sore eye, painful eye, painful red eye, $eye .. $pain, $pain_in .. $eye,
    painful|aching|sore .. red|left|right .. eye]
  zh: [眼痛, 眼疼, 眼胀痛, $eye .. $pain, 眼珠|眼球 .. 胀, $eye .. 胀得厉害|胀得很|胀得难受]

severe_eye_pain:
  label: {en: severe eye pain, zh: 眼睛剧痛}
  implies: [eye_pain]
  en: [$severe .. eye pain|ocular pain|painful eye, $severe .. $pain_in .. $eye, $eye .. $severe .. $pain,
    $eye .. $pain .. $badly, eye feels hard, eye is hard, cornea ~ hazy|cloudy|steamy,
    eye|globe .. rock hard|stony|firm to,
    eye .. going to burst|going to explode|about to burst|about to pop|like a marble|like a stone|like a golf ball]
  zh: [$eye .. 剧痛|剧烈|特别疼|特别痛|非常疼|非常痛|发硬, $eye .. $pain .. $badly, 剧烈眼痛,
    $eye .. 胀|疼|痛 .. 爆|炸|掉出来|蹦出来|鼓出来|撞墙|要命|受不了, $eye .. 石头|硬邦邦|梆硬,
    眼睛|眼球|眼珠|左眼|右眼 >> 胀得要|胀得像|硬得像|胀得受不|疼得想撞]

itchy_eyes:
  label: {en: itchy eyes, zh: 眼睛痒}
  en: [$eye ~ $itch, rubbing|rubs .. eyes, itchy .. watery|red|sore|puffy .. eyes, itchy watery eyes,
    itchy red eyes]
  zh: [眼 .. 痒, 揉眼]

watery_eyes:
  label: {en: watery eyes, zh: 流眼泪}
  en: [eye ~ watery|watering|streaming|tearing, lacrimation]
  zh: [流泪, 流眼泪, 泪汪汪]

dry_eyes:
  label: {en: "dry, gritty eyes", zh: 眼睛干涩}
  en: [dry eyes, eye strain, eyestrain, eye .. dry|gritty, tired eyes, eyes feel tired]
  zh: [眼干, 干眼, 眼涩, 视疲劳, $eye .. 干|涩, $eye .. 酸|累|疲劳]

eye_discharge:
  label: {en: sticky eyes, zh: 眼睛分泌物多}
  en: [eye|eyelid|eyelashes ~ discharge|sticky|crusty|crusted|gunk|goop|stuck together|pus|glued]
  zh: [眼屎, 眼 .. 分泌物|粘住|流脓]

eyelid_swelling:
  label: {en: swollen eyelid, zh: 眼皮肿}
  en: [eyelid|periorbital ~ $swollen, swollen eye, puffy eyes, eye swollen, eye is swollen, eyes are swollen,
    swelling around the eye, $swollen .. red|tender|painful .. eyelid|eye, eye .. swollen shut]
  zh: [眼皮|眼睑|眼周|眼睛|眼眶 .. $swollen]

eyelid_lump:
  label: {en: a lump on the eyelid, zh: 眼皮上长小包}
  en: [stye, sty, chalazion, hordeolum, eyelid ~ $lump|pimple, eyelid|lid|eyelash|eye lid ~ bump|boil|sore spot,
    eyelid|lid ~ margin|lash line|at the edge|pustule]
  zh: [麦粒肿, 针眼, 霰粒肿, 眼皮|眼睑 .. $lump, 眼角|眼边|睫毛根 .. 疙瘩|痘|小包,
    眼皮|眼睑 .. 小包|小疙瘩|痘|硬结]

bulging_eye:
  label: {en: bulging eye, zh: 眼球突出}
  en: [proptosis, exophthalmos, eye ~ bulging|protruding]
  zh: [突眼, $eye .. 突出|凸|往外鼓]

painful_eye_movement:
  label: {en: pain on moving the eye, zh: 转动眼球时疼}
  implies: [eye_pain]
  en: [$pain ~ eye movement|moving the eye|move my eye|moving my eye|move his eye|move her eye, ophthalmoplegia,
    $pain .. when|on|with .. looks to the side|look to the side|looking to the side|looking around|looks around|looking up|looks up|gaze|extraocular]
  zh: [转动眼|眼球转动|转眼珠|眼睛转动 .. $pain|受限]

blurred_vision:
  label: {en: blurred vision, zh: 看东西模糊}
  en: [blurry, blurred, blurring, visual disturbance, vision changes, visual changes, can't see clearly,
    can't see well, can't see properly,
    vision|sight|eyesight|visual acuity ~ hazy|fuzzy|cloudy|reduced|decreased|foggy]
  zh: [视物模糊, 看不清, 眼花, 视物不清, 视力|视线|看东西|眼睛|眼前 .. 模糊|下降|发花,
    看东西|看啥|看人|看什么|睇嘢 .. 花的|发花|都花|糊|蒙|雾|发虚, 眼蒙, 眼睛花, 眼发花,
    $eye|$one_eye .. 模糊|糊了|雾蒙蒙|白茫茫|灰蒙蒙|毛玻璃|朦胧]

vision_loss:
  label: {en: loss of sight, zh: 看不见东西}
  en: [gone blind, went blind, going blind, blindness, blind in, amaurosis, hemianopia, visual field loss,
    can't see out of, can't see anything, can't see from, can't see with, vision loss, visual loss,
    loss of|lost|losing .. vision|sight|eyesight,
    vision|sight .. went black|gone black|went dark|is gone|has gone|disappeared, $sudden .. can't see,
    went dark|went black|gone dark|gone black .. eye,
    $sight .. has gone|is gone|went out|blacked out|gone dark|greyed out|grayed out|missing|blanked|cut out|vanished,
    half|part|side .. $sight .. gone|missing|black|dark|blank, can only see half, only see half,
    $cannot .. see .. left eye|right eye|one eye|on the left|on the right|half,
    eye .. has gone black|went black|went dark|went blank|stopped working,
    $sight .. dimmed|faded|went dim|went grey|went gray|greyed|grayed|blacked|darkened,
    monocular .. loss|blindness, $one_eye .. $gone_dark, $gone_dark ~ $one_eye|$sight,
    top half|bottom half|lower half|upper half|half .. $one_eye|$sight .. gone|black|missing|dark,
    switched off|turned off|rubbed out|blotted out .. half|part .. eye|$sight,
    half of|side of .. the world|everything|the room|the page|people's faces .. missing|gone|blank|disappeared|isn't there]
  zh: [失明, 视野缺损, 偏盲, 视力丧失, 什么都看不见, 看不见东西, 看不到东西, 视力骤降,
    $eye|$sudden .. 看不见|看不到了|全黑|一片漆黑, 只能看见一半, 只能看到一半, 看东西 .. 缺|少了一, 瞎了,
    一只眼|左眼|右眼 .. 黑了|发黑|没光|看不到, 视力 .. 突然没|没了, $one_eye .. $gone_dark,
    $eye|$sight .. 上半|下半|半边|一半|半截|一角 .. 黑|没了|看不|缺|挡, $sudden .. 眼|$eye .. $gone_dark, 睇唔到嘢,
    啥也看不见, 啥都看不见, 伸手不见,
    有一块|有一片|一部分|半边|一半|下面|上面|中间|旁边|一角 .. 看不见了|看不到了|看不着了,
    $one_eye .. 不见光|没视力|只剩|只能看到光|只有光|失去,
    $one_eye >> 什么都看不|啥都看不|啥也看不|完全看不|一片漆黑|一片黑|全黑了|看不见了|看不到了|只有光感,
    $eye|$one_eye|$sight .. 就剩|只剩|只能看到|只看得到|只看得见|只能看见 .. 光|影|一条缝|轮廓|手动,
    $one_eye .. 没了|不行了看|罢工|不亮了,
    $eye|$one_eye >> 几乎看不见|基本看不见|快看不见|差不多看不见|几乎看不到|一点都看不见|一点也看不见,
    $eye .. $sudden .. 看不到|看不着|睇不到]

double_vision:
  label: {en: double vision, zh: 看东西重影}
  en: [double vision, diplopia, seeing double, two of everything, see two of, sees double, see double]
  zh: [重影, 复视, 视物成双, 双影, 是双的, 看成两个, 一个变两个, 两个影,
    看|瞅|睇 .. 俩影|两个影|成俩|成双|变两个|是两个|叠影,
    看东西|看人|看啥|看什么|看字|看灯 .. 两个|俩|双的|成对|重叠, 一个 .. 看成|变成 .. 俩|两个,
    眼珠|眼球 .. 转不动|斜到一边|不动了]

floaters:
  label: {en: new floaters, zh: 眼前新出现飘动的黑影}
  en: [floaters, cobwebs, spots|specks|dots .. floating|in my vision,
    shower of|swarm of|lots of new .. specks|dots|spots|flies|soot,
    black|dark .. specks|threads|strands|squiggles .. eye|vision,
    specks|soot|tadpoles|pepper|gnats|ink|smoke .. pouring|swirling|drifting|floating .. eye|vision]
  zh: [飞蚊, 眼前 .. 黑点|飘|小黑影, 眼前 .. 蚊子|黑丝|黑影,
    眼前|$eye .. 黑点|黑渣|烟灰|墨汁|蜘蛛网|小虫 .. 多|飘|飞|一堆]

flashing_lights:
  label: {en: flashes of light, zh: 眼前闪光}
  en: [flashing lights, flashes of light, light flashes, photopsia, seeing flashes, flashes and floaters,
    seeing spots, seeing stars, flashes .. eye|vision,
    flashes|sparks|lightning streaks|flickers ~ corner of my eye|side of my vision|in one eye|left eye|right eye,
    seeing lights, seeing dots, spots before my eyes, spots in front of my eyes, spots in my vision,
    seeing|see|vision|eyes ~ sparkles|sparkly|sparks|twinkling, $sight .. flashing|flickering|sparkling|shimmering]
  zh: [闪光, 冒金星, 眼前|眼角 .. 闪电|一闪一闪|亮光, 眼冒金星, 眼前有亮, 打闪, 闪电一样的光,
    眼 .. 放烟花|火花|闪来闪去|白光|闪个不停]

visual_curtain:
  label: {en: a curtain or shadow over the sight, zh: 视野像被幕布遮住}
  implies: [vision_loss]
  en: [curtain|shadow|veil|shade ~ vision|eye|sight|visual field,
    blind|shutter|curtain .. pulled down|coming down|came down|drawn across|coming across|coming over,
    dark|black|grey|gray .. patch|area|wall|cloud .. $sight,
    eye|vision|sight >> grey|gray|black|dark .. wedge|crescent|curtain|veil|shutter|shadow]
  zh: [幕布, 黑幕, 帘子遮, 窗帘遮, 眼前|视野|$eye .. 遮住|遮挡|挡住, 眼 .. 黑布|黑影挡|被挡住,
    $eye|眼前|视野 .. $like|有|被|拉 .. $screen, $screen .. 遮|挡|盖|拉下|落下|压下 .. 眼|视线|一半|半边,
    $eye|$one_eye|看东西 >> $like .. 窗帘|帘子|黑布|幕布|黑幕,
    $eye|$one_eye|$sight >> 黑的|黑色的|黑东西|一块黑|一片黑|一团黑|影子|灰色的|一层黑 .. 盖|遮|挡|罩|蒙|扩大|越来越大|蔓延]

haloes:
  label: {en: rings around lights, zh: 看灯有彩色光圈}
  en: [halo|rings|rainbow .. around lights, see|seeing|sees|saw|coloured|colored|rainbow .. halos|haloes,
    halos|haloes .. lights|vision|eye, lights .. halos|haloes|rainbow|rings,
    streetlights|lamps|headlights|bulbs|lights .. rainbows|rings|haloes|halos .. round|around]
  zh: [虹视, 彩虹圈, 光晕, 彩圈, 看灯 .. 彩虹|圈, 看|灯 .. 光圈, 看灯|灯光|灯泡|路灯 .. 彩色|七彩|彩环|光环|一圈]

photophobia:
  label: {en: light hurts the eyes, zh: 怕光}
  en: [photophobia, photophobic, light sensitivity, can't stand light, can't stand the light, can't look at light,
    sensitive|sensitivity|aversion|can't stand|can't bear .. light, light .. hurts|bothers|makes it worse|painful,
    dark room, curtains closed, curtains drawn, shielding|covering|covers .. eyes .. light,
    light|lights .. too bright|unbearable,
    prefers|wants|needs|keep|keeps .. lights off|lights out|lights turned off|room dark,
    can't bear|can't stand|can't face|can't take|hates|hiding from|flinches at|screams at .. lamp|lights|daylight|brightness|sunlight,
    won't let|don't|doesn't want .. open the curtains|turn the light|put the light|curtains open|light on]
  zh: [畏光, 怕光, 见不得光, 怕见光, 光 .. 刺眼, 不敢见光, 不让开灯,
    见光|见亮|开灯|灯光|亮光 .. 难受|受不了|就疼|就痛|就哭|就躲, 怕亮]

unequal_pupils:
  label: {en: pupils of different sizes, zh: 两侧瞳孔大小不一}
  en: [anisocoria, pupil ~ unequal|different sizes|bigger than|larger than|fixed|blown|mid-dilated,
    pupil .. bigger|larger|wider|huge|smaller|different|don't match|not the same, one pupil]
  zh: [瞳孔 .. 不等大|不一样大|一大一小|大小不|散大|固定, 一个瞳孔, 一边瞳孔]

pinpoint_pupils:
  label: {en: pinpoint pupils, zh: 瞳孔缩得像针尖}
  en: [miosis, pupil ~ pinpoint|tiny|constricted|very small]
  zh: [瞳孔 ~ 针尖|缩小|很小]

eye_injury:
  kind: event
  label: {en: an eye injury, zh: 眼睛受伤}
  implies: [injury]
  en: [eye injury, eye trauma, scratched my eye, corneal abrasion, black eye,
    hit in|poked in|punched in|struck in|scratched .. eye,
    branch|twig|fingernail|ball|finger|paper .. scratched|poked|caught|hit|flicked .. eye, arc eye, welding .. eye]
  zh: [眼外伤, $eye .. 受伤|被打|被撞|撞到|划伤|戳到|打到|打中, $eye .. 刮|划|戳|碰|抓|弹|崩 .. 了一下|到了|伤,
    电焊 .. 眼, $eye .. 被|给|让|挨 .. 打|砸|撞|戳|崩|弹|踢|抽|捅]

penetrating_eye_injury:
  kind: event
  label: {en: something has pierced the eye, zh: 眼睛被扎伤或被高速异物击中}
  implies: [eye_injury]
  en: [eye ~ pierced|punctured|penetrating|stabbed|impaled|embedded|metal|glass shard|nail gun|grinding|firework,
    globe rupture, hyphaema, hyphema,
    wire|nail|splinter|shard|glass|thorn|pencil|scissors|pellet|dart|fishhook .. went into|flew into|shot into|stuck in|sticking out of .. eye]
  zh: [眼球破裂, 眼 ~ 扎进|扎到|扎伤|刺入|刺进|刺伤|铁屑|炸伤|插进|扎了,
    鞭炮|烟花|铁片|钢丝|玻璃|钉子|铅笔|剪刀 .. 炸|扎|戳|崩|刺 .. 眼,
    $eye .. 鞭炮|烟花|炮仗|铁片|钢丝|玻璃|钉子|铅笔|剪刀|弹珠|钢珠 .. 炸|扎|戳|崩|刺|打,
    铁渣|铁屑|铁片|钢屑|碎片|碎渣|石子|玻璃碴|钉子|铁丝|竹签|木刺|砂轮 .. 进|到|入|崩|扎 .. 眼,
    电钻|角磨机|切割机|砂轮|打磨|射钉|割草机 >> 崩|飞|溅|打|弹 .. 眼,
    黑眼珠|黑眼仁|瞳孔|眼黑 .. 有血|积血|出血|不圆|变形|破了]

chemical_in_eye:
  kind: event
  label: {en: a chemical in the eye, zh: 化学品进了眼睛}
  en: [$caustic .. in|into .. eye, eye .. splashed with|burn from|chemical burn,
    splashed|sprayed .. $caustic .. eye]
  zh: [$caustic|农药 .. 溅|进|入|弄到 .. 眼, 眼 .. 溅|进 .. $caustic]

object_in_eye:
  kind: event
  label: {en: something in the eye, zh: 眼睛进了异物}
  en: [something|dust|sand|grit|foreign body|eyelash .. in .. eye]
  zh: [眼 .. 异物|进沙|进了沙|进东西|进了东西|进灰, 眼 .. 进了|飞进|掉进 .. 东西|虫|沙|灰|睫毛, 迷眼, 迷了眼]

contact_lenses:
  kind: event
  label: {en: wears contact lenses, zh: 戴隐形眼镜}
  en: [contact lens, contact lenses, wear contacts, my contacts]
  zh: [隐形眼镜, 美瞳, 角膜塑形镜]

eyelid_twitch:
  label: {en: a twitching eyelid, zh: 眼皮跳}
  en: [eyelid|eye ~ twitch|twitching|flutter]
  zh: [眼皮跳, 眼皮 .. 跳]

drooping_eyelid:
  label: {en: a drooping eyelid, zh: 眼皮下垂}
  zh: [眼皮|眼睑 .. 耷拉|下垂|掉下来|垂下|塌下]
  en: [ptosis, eyelid|lid ~ droop|drooping|droopy|dropped]
