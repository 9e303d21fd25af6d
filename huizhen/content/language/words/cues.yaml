# Model-written, not reviewed by a clinician.
# Words that do something in the conversation.

# An answer whatever follows.
plain_yes: {en: ["yes", yeah, yep, yup], zh: [是的, 对的, 没错]}
# These three count when they open the message and fill their clause.
"yes":
  en: [y, ya, sure, correct, that is (right|correct), i (do|am|have|did),
    (he|she|it) (does|is|has|did), definitely, absolutely, of course, i think so, a (bit|little),
    sometimes, "true"]
  zh: [是, 有, 对, 嗯, 会, 有的, 有点, 有一点, 有过, 确实, 当然, 好像有, 偶尔]
"no":
  en: ["no", n, nope, nah, never, none, not (really|at all|that i know of|yet), nothing, neither,
    negative, none of (these|those|them|the above), i (do|am|have|did) not,
    (he|she|it) (do|is|has|did) not, i do not think so, nothing (else|like that)]
  zh: [不, 否, 无, 没, 没有, 不是, 不会, 不对, 都没(有|), 都不是, 以上都(没有|不是), 从来没有, 从没,
    木有, 并没有, (好像|应该|暂时|还)没(有|), 没有过]
unsure:
  en: [(i |)do not (know|remember|recall), (i am |)(not sure|unsure|not certain), (i have |)no idea,
    dunno, idk, skip, pass, maybe, (i |)cant (tell|say|remember), hard to say,
    (i would |)(rather|prefer) not (to |)say, next question, (i |)have not (checked|measured)]
  zh: [不(太|)(知道|清楚|确定|记得), 不晓得, 说不(清|好|准|上来), 记不(清|得), 忘了, 跳过, 不好说,
    不想(说|回答), 没(量|测|注意)(过|), 可能吧, 下一(个|题)]

# These three count when they fill their clause.
status:
  en: [how is it going, any (update|news|progress|result)( yet|),
    are you (still |)(there|done|working|finished),
    is (it|the report|my report) (done|ready|finished)( yet|), how much longer,
    how long will (it|this) take, (what is the |)(status|progress), still (there|waiting|working),
    what is taking so long, where are we, when will (it|the report|my report|you) be (ready|done),
    how many more questions, done yet]
  zh: [(进度|进展)(如何|怎么样|怎样|), 怎么样了, (好|完|结束)了(吗|没|没有),
    还(要|需要|得)(等|)多(久|长时间), (还|)在吗, 到哪(一|)步了, (结果|报告)(出来|好)了(吗|没|没有),
    有结果了(吗|没), 还有(几个|多少)问题, 怎么还没(好|出来), (结果|报告)什么时候(出来|出|好)]
withdrawal:
  en: [never mind, nevermind, nvm, forget (it|about it|that), cancel, stop, quit,
    (stop|cancel|end) (the|this) consultation,
    i (do not|no longer) (want|need) (to continue|this|help)( anymore|), no need, leave it, drop it,
    i changed my mind, let us stop, lets stop, stop asking]
  zh: [算了, 不(用|问|看|咨询|想问|需要|继续)了, 取消, 停止, 退出, (结束|取消|停止)(咨询|问诊|会诊),
    别问了, 先这样, 当我没(说|问)]
small_talk:
  en: [hi, hello, hey, good (morning|afternoon|evening|night), thanks, thank you, thx, ty, cheers,
    bye, goodbye, (thanks|thank you) (a lot|so much|very much|for your help|for the help),
    how are you, nice to meet you, see you, ok, okay, got it, great, cool, lol, haha,
    appreciate it]
  zh: [你好, 您好, 嗨, 哈喽, (早上|上午|中午|下午|晚上)好, 早安, 晚安, (谢谢|多谢|感谢)(你|您|),
    非常感谢, 辛苦了, 再见, 拜拜, 好的, 好, 收到, 明白了, 知道了, 哈哈]

# The rest count anywhere.
new_request:
  en: [(different|another|new|separate|unrelated) (problem|question|issue|topic|matter|consultation|complaint),
    start (over|again|afresh), ask (about |)something else, change (the |)(subject|topic),
    unrelated]
  zh: [(另一个|另外一个|别的|其他的|新的|换个|换一个)(问题|事|话题|咨询), 重新(开始|咨询|问),
    问(点|个)别的, 还有(个|一个)问题]
addition:
  en: [also, too, as well, now, in addition, additionally, plus, forgot to (say|mention|add),
    by the way, btw, one more thing]
  zh: [还有, 另外, 而且, 也, 现在, 又, 补充, 对了, 忘了说, 同时, 此外]
correction:
  en: [i meant, i mean, correction, my (mistake|bad),
    i (was wrong|misspoke|mistyped|made a mistake), typo, "(sorry|no|wait|oops)(,|) actually",
    scratch that, that (was|is) wrong, should (be|have said), that was (last year|years ago)]
  zh: [(说|写|打|记|搞|弄|填|选|点)错, 更正, 纠正, 我是说, 我的意思是, 口误, 其实是, 改一下,
    那是(去年|以前)]
record:
  en: [my (medical |health |)(record|chart),
    my (latest |last |recent |)(lab|blood|test|blood test|lab test) (result|work|report),
    my (labs|bloodwork),
    my (last|latest|recent) (labs|a1c|hba1c|cholesterol|creatinine|blood test|checkup),
    my medical history, (what|which) (medicines|medications|meds|drugs) (am i|do i take),
    my (medication|medicine) list, what am i allergic to,
    what are my (allergies|medications|medicines|diagnoses|conditions)]
  zh: [我的(病历|病史|健康档案|档案|化验单|用药记录|就诊记录),
    我(的|上次的|最近的|上次|最近)(化验|检查|体检|检验|验血)(结果|报告),
    我(在|正在|目前在|现在在)(吃|用)(什么|哪些)药, 我对什么(药|)过敏]
worse:
  en: [worse, worsen, deteriorating, more (painful|severe)]
  zh: [加重, 更(严重|厉害|疼|痛|糟|差|难受|重), 恶化, 越来越(严重|厉害|疼|痛|重|差|难受), 严重了,
    变(差|严重)]
same:
  en: [(the |about the )same, same as before, unchanged,
    no (change|better|worse|different|improvement), not (getting |feeling |)(any |)(better|worse),
    not (changed|improved|improving)]
  zh: [(还是|)(老样子|那样), 还是一样, 差不多, 没(有|什么|啥|)(变化|好转|改善|加重|缓解), 不见好,
    没变, (未见|无)(好转|变化|缓解|加重), 还没好]
better:
  en: [better, improved, improving, easing, (feel|am|is) (fine|ok|okay) now, all gone, recovered]
  zh: [好(多|些|点|一些|一点|很多)了, 好转, 好了, 缓解了, 减轻了, 没事了, 改善了, 不(疼|痛)了]

mask:
  en: [(worse|better) (when|with|after|on|at|if|in|to|for), (is it|had|would be) better,
    too (much|many|high|low), the same (time|day|side)]
  zh: [也许, (时|后|会)加重, (准备|做|弄|写)好了]
