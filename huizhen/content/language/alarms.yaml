# Model-written, not reviewed by a clinician.
# Regular expressions that set an alarm's strength. Unless a message matches `happening_now`, a danger
# gets a check in place of a warning if it matches `not_an_alarm`, or the sign's own clause matches
# `comes_and_goes`.

# It asks about something that is over, was only read about, or is a figure of speech.
not_an_alarm:
  en: '\b(went to (the )?(er|a&e)|i (have )?heard (of|that)|how long would|(nearly|almost|practically) gave|lol|haha+|lmao)\b'
  zh: '后遗症|根治|[能会](彻底|完全)?(恢复|康复)|在网上查|注意(些什么|事项)|治疗(方[法案]|手段|措施)|(怎么|怎样|如何)(进行)?治疗?(最|比较)?好|多少钱|差点(吓|笑|气)|哈哈'

comes_and_goes:
  en: '\b(occasional(ly)?|sometimes|on and off|off and on|now and (then|again)|for (\w+ )?(months|years)|going to have an?)\b'
  zh: '经常|常常|老是|有时|偶尔|时常|每[次晚]|多年|[一两二三四五六七八九十几半\d]年(多|了|来|半)|[一两二三四五六七八九十几半\d]个多?月了|去年|会不会导致'

happening_now:
  en: '\b(now|having|just|today|tonight|this (morning|afternoon|evening)|last night|sudden(ly)?|minutes?|mins?|hours?|worst|worse|never|won.t|can.t|cannot|not (breathing|responding|waking)|but|this time|again|still)\b'
  zh: '现在|正在|刚|今[天早晚]|昨[天晚]|突然|忽然|分钟|小时|这[次回]|这[两几]天|越来越|加重|止不住|叫不醒|不停|救命'

# With a model about to read the message, a danger also gets only a check if one of these stands in the
# sign's own clause: it may be feared, wished for, supposed, denied, asked about or long past.
perhaps_not:
  en: '\b(scared|afraid|worried|worry|fear\w*|terrified|wish\w*|rather|in case|if|unless|whether|would|could|might|will|should|never|used to|look (out )?for|watch for|signs? of|risk|mean|means|at (the age of )?\d\d|died of|not (now|any ?more)|no longer|only (when|while)|when (he|she|i) (was|were))\b|\w[''’]ll\b|\bbut\b.{0,20}\b(not|fine|ok|okay|stopped|gone)\b'
  zh: '[要会该].{0,8}[吧吗]|怕|希望|宁[愿可]|巴不得|也挺?好|就好了|算了|担心|会不会|是不是|万一|如果|要是|假如|什么(情况|时候|样)|前兆|风险|预防|\d\d岁?(就|时|那年)|以前|曾经|当时|那时|那次|小时候|不是|没有|从来|去世|走的|现在(好|没|不)'

# With a model about to read it, a message that tells of spells that pass warns only of what it says is now.
has_passed:
  en: '\b(twice|\w+ (times|episodes|spells|nights)) (this|last|in the (last|past)) (week|fortnight|month)|\b(back to (\w+ )?(normal|self)|(fine|normal|(him|her|my)self) (again|afterwards))\b'
  zh: '[这上]个?(礼拜|周|星期|月).{0,4}[两二三四五六七八九十几\d][回次]|(又|就|跟|和).{0,2}(好人|没事人?)一样|恢复(了)?正常|缓过来了|自己(就)?好了|[又就]好了'

# A call for help that people also say of an itch. Beside a mild complaint it gets only a check.
exclamation:
  en: '^(this is|it is|it.s) an emergency$'
  zh: '^救命[啊呀]?$'

# A clinician's account of someone in front of them, all of which is now.
case_note:
  en: '\b(presents|is brought|acute(ly)?|on exam\w*)\b'
  zh: '主诉|查体|来诊'

# The sign's own clause tells of what may come.
feared:
  en: '\b(scared|afraid|worried|terrified)\b.{0,20}(\w[''’]ll|\bwill|\bmight|going to)\b'
  zh: '(怕|担心).{0,6}会'
