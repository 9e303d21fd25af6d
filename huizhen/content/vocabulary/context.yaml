# Model-written, not reviewed by a clinician.
# How a problem began and how it behaves, and words that stand in for an age.

sudden_onset:
  label: {en: came on suddenly, zh: 突然出现}
  en: [$sudden]
  zh: [$sudden]

worsening:
  label: {en: getting worse, zh: 越来越重}
  en: [getting worse, got worse, gotten worse, worsening, worsened, progressive, progressively, deteriorating,
    worse and worse, increasingly, much worse, getting bigger, enlarging over, spreading fast, by the hour,
    by the minute, going downhill, keeps getting worse, getting larger, enlarging, swelling fast,
    spreading quickly, spreading rapidly, growing fast]
  zh: [加重, 越来越重, 越来越严重, 越来越厉害, 越来越痛, 越来越疼, 恶化, 更严重, 加剧, 进行性, 越来越差,
    越来越不好, 越来越肿, 越来越难受, 肿得很快, 发展很快]

improving:
  label: {en: getting better, zh: 正在好转}
  en: [getting better, improving, feeling better, easing off, on the mend, much better, feel better, feels better,
    settling down, easing up, clearing up, nearly gone, almost gone, mostly better, resolving]
  zh: [好转, 好多了, 好些了, 减轻了, 好一点了, 缓解了, 好很多, 快好了, 好了一些, 缓过来了]

recurrent:
  label: {en: keeps coming back, zh: 反复发作}
  en: [recurrent, recurring, keeps coming back, comes and goes, on and off, off and on, intermittent,
    happened before, every few weeks, every few months, every month, every spring, every year, from time to time]
  zh: [反复, 经常, 时好时坏, 断断续续, 老毛病, 复发, 间断, 每年, 每个月都, 隔三差五, 总是犯, 老是犯, 时不时]

not_responding_to_treatment:
  label: {en: treatment has not helped, zh: 用药后不见好}
  en: [not helping, hasn't helped, haven't helped, didn't help, doesn't help, isn't helping, aren't helping,
    not working, isn't working, no relief, not responding to, unresponsive to, no improvement, not improving,
    not relieved, unrelieved, not getting better, nothing helps,
    despite .. treatment|antibiotics|medication|inhaler, doesn't respond to, won't respond to, isn't responding to,
    minimal improvement, little improvement, no better, made no difference, not touching it, barely helps]
  zh: [不见好, 没效果, 没有效果, 不管用, 无效, 没好转, 没有好转, 未见好转, 不缓解, 没缓解, 没有缓解, 不能缓解,
    无缓解, 退不下, 降不下, 吃了药还是, 吃药也不, 效果不好, 效果不太好, 没什么效果, 没什么用, 一直不好, 不见好转,
    没见好转, 未见好]

severe_pain:
  label: {en: severe pain, zh: 剧烈疼痛}
  en: [$severe .. pain|ache, $pain .. $badly, agony, agonising, agonizing, excruciating, doubled over, writhing,
    screaming in pain, extremely painful, squirming, rolling around, rolling on the floor, can't keep still,
    crying with pain, crying in pain, in tears with, worst pain, howling, like being stabbed, like a knife,
    screaming with pain, screaming from the pain, beside himself with pain, beside herself with pain,
    climbing the walls]
  zh: [$severe .. $pain, $pain .. $badly, 剧痛, 剧疼, 巨痛, 巨疼, 痛不欲生, 特别疼, 特别痛, 非常疼, 非常痛, 疼得直,
    痛得直, 疼得满, 疼得要, 痛得要, 绞痛难忍, 刀割一样, 刀割样, 像刀割, 刀绞一样]

mild_symptoms:
  label: {en: only mild, zh: 症状轻微}
  en: [mild, mildly, slight, slightly, minor, otherwise well, otherwise fine]
  zh: [轻微, 轻度, 不严重, 不厉害, 稍微]

constant_pain:
  label: {en: pain that never lets up, zh: 疼痛持续不缓解}
  en: [constant|continuous|unrelenting|persistent .. pain|ache, pain .. constant|won't go away|not going away,
    steady|unremitting|relentless .. pain|ache,
    pain .. steady|all the time|hasn't let up|doesn't let up|nonstop|never stops]
  zh: [持续|一直|不停 .. $pain, 疼了一晚, 疼了一夜, 疼了一整, 痛了一晚, 痛了一夜]

night_pain:
  label: {en: pain that breaks sleep, zh: 夜里痛醒}
  en: [night pain, pain at night, nocturnal pain, pain .. wakes|woke|keeps me awake]
  zh: [痛醒, 疼醒, 夜间痛, 疼得睡不着, 痛得睡不着]

worse_on_movement:
  label: {en: worse with movement, zh: 活动时加重}
  en: [worse|hurts|pain .. move|moving|movement|bend|twist|lifting]
  zh: [一动就疼, 一动就痛, 活动|弯腰|转身|翻身 .. 加重|更疼|更痛|就疼|就痛]

worse_after_eating:
  label: {en: worse after eating, zh: 饭后加重}
  en: [after eating, after meals, after a meal, after food, postprandial, after fatty, after spicy]
  zh: [饭后, 吃完饭, 进食后, 吃完就, 吃油腻]

worse_lying_down:
  label: {en: worse lying down, zh: 躺下时加重}
  en: [worse|especially ~ lying|lie down|lie flat|supine]
  zh: [躺下|平躺|平卧 .. 加重|更|明显]

exertional_symptoms:
  label: {en: brought on by effort, zh: 活动或用力时出现}
  en: [on exertion, with exertion, exertional, during exercise, with exercise, climbing stairs, walking uphill,
    when exercising]
  zh: [活动后, 运动时, 运动后, 爬楼, 上楼, 劳累后, 一活动]

sick_contact:
  label: {en: someone close has the same illness, zh: 身边有人症状相同}
  en: [sick contact, going around, going round,
    family|classmates|coworkers|colleagues|others .. same|similar|also sick]
  zh: [被传染, 传染给我, 家人|同学|同事|家里人 .. 也感冒|也发烧|也这样|也拉]

infant:
  kind: demographic
  label: {en: a baby, zh: 婴儿}
  en: [baby, babies, infant]
  zh: [宝宝, 婴儿, 宝贝, 小宝, 婴幼儿, 男婴, 女婴]

newborn:
  kind: demographic
  label: {en: a newborn, zh: 新生儿}
  implies: [infant]
  en: [newborn, new born, neonate, neonatal]
  zh: [新生儿, 刚出生, 没满月, 未满月, 刚满月]

child:
  kind: demographic
  label: {en: a child, zh: 儿童}
  en: [child, toddler, kid, preschooler, little boy, little girl, little one]
  zh: [孩子, 小孩, 儿童, 幼儿, 患儿, 小朋友, 娃, 男童, 女童]

elderly:
  kind: demographic
  label: {en: an older person, zh: 老年人}
  en: [elderly, old man, old lady, old woman, nursing home, care home, frail, pensioner, grandmother, grandfather,
    grandma, grandpa, granny, grandad, my nan, nana, my gran, grampa, gramps, granddad]
  zh: [老人, 老年, 高龄, 老爷子, 老太太, 养老院, 奶奶, 爷爷, 外婆, 外公, 姥姥, 姥爷, 阿公, 阿嬷, 阿嬤, 阿婆, 阿爷,
    阿嫲, 嫲嫲, 阿伯, 老伴, 老头子, 老太婆, 太奶, 太姥, 老奶奶, 老大爷, 老母亲, 老父亲, 长辈]

worst_ever:
  label: {en: the worst pain ever felt, zh: 从来没有这么疼过}
  implies: [severe_pain]
  en: [never .. pain|hurt .. like this|this bad|so bad, worst pain of my life, worst pain I've ever,
    worst pain I have ever]
  zh: [从来没这么疼, 从来没这么痛, 从没这么疼, 从没这么痛, 从来没有这么疼, 这辈子最疼, 头一回疼成, 第一次疼成,
    第一次这么疼, 没这么疼过, 没这么痛过, 最疼的一次, 最痛的一次,
    疼|痛 >> 这辈子没|这辈子都没|这辈子头一|长这么大没|长这么大头一|活这么大没|从来没这样|从没这样|前所未有]
