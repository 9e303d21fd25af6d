# Model-written, not reviewed by a clinician.
# Words that do something in the conversation.

# An answer whatever follows.
plain_yes: {en: ["yes", yeah, yep, yup, yea, yah, yess], zh: [是的, 对的, 没错]}
# These three count when they open the message and fill their clause.
"yes":
  en: [y, ya, aye, uh huh, mhm, sure, correct, right, quite right, spot on, that is about it, exactly, indeed, affirmative, certainly,
    that is (right|correct|true|it), i (do|am|have|did|was), (he|she|it) (does|is|has|did|was),
    definitely, absolutely, of course, i (think|believe|guess) so, (i am |)afraid so,
    a (bit|little|little bit), slightly, somewhat, kind of, kinda, sort of, sometimes, occasionally,
    probably, "true", (all|both) of (these|those|them|the above), very much so]
  zh: [是, 有, 对, 嗯, 恩, 会, 有的, 有点(儿|), 有一点(点|), 一点点, 有些, 有过, 确实(是|有|), 当然,
    (好像|应该|可能)(有|是), 偶尔(有|会|), 有时(候|)(有|会|), 都有, 正确, 算是, 经常]
"no":
  en: ["no", n, nope, nah, naw, never, none, nothing, neither, negative, no way, (no|not a|zero) chance,
    (that is |)wrong, not (quite|right|exactly), no (symptom|complaint)( at all|),
    impossible, not (possible|likely), unlikely, no possibility,
    not (really|at all|yet|so far|ever|me), not that i (know of|know|am aware of|can tell|have noticed|noticed),
    not (to my knowledge|as far as i know), (definitely|absolutely|certainly|of course|probably) not,
    (none|neither) of (these|those|them|that|the above|this)( apply| applies| apply to me| applies to me| things| symptoms|),
    not any of (these|those|them), no to all( of them| of those|), none apply,
    i (do|am|have|did|was) not, (he|she|it) (do|is|has|did|was) not, (i |)do not (think|believe) so,
    i (do not have|have not had|have not got) (any|that|those|any of those|any of these),
    (i |he |she |we |)(have|has|did) not (notice|noticed|seen|felt|had) (any|anything|that|those)( of that| of those| of these| of them| like that|),
    (i |)do not think (i have|he has|she has) (any|that|those)( of that| of those| of these|),
    nothing (like that|of the sort|of that kind|new)]
  zh: [不, 否, 无, 没, 没有, 不是, 不会, 不对, (全|全都|都|一个都|一个也|一样都)(没|没有|无), 都不是,
    (以上|上面|上述|这些|那些|你说的|您说的)(的|症状|情况|)(我|他|她|)(都|均|全都|)(没|没有|不是|无), 从来没有,
    从没, 木有, 冇, 并没有, (好像|应该|暂时|还|目前|完全|肯定|基本|倒是|倒|感觉|似乎|这个|那个)(都|也|倒|)(没|没有|不是|不会), 没有过,
    (没|没有)(发现|注意到|出现|感觉到)(过|)(这些|这种|)(症状|情况|问题|),
    没有(这些|这种|这样的|以上|上述|那些)(症状|情况|问题|),
    没(发现|觉得|感觉到), (绝对|肯定|应该|)(不可能|没可能|没有可能|不会的), 哪有, 怎么可能,
    (没有|没|没什么|没啥)(不舒服|症状)]
unsure:
  en: [(i |)(really |honestly |)do not (really |)(know|remember|recall), no (idea|clue),
    (i am |)(not sure|unsure|not certain|uncertain), (i am |)not (really|too|quite|totally|entirely) sure,
    i have no (idea|clue), dunno, idk, skip, skip (this|that|it|the)( one| question|), pass, maybe,
    perhaps, possibly, could be, who knows, unknown, i (forget|forgot), n/a,
    (i |)cant (really |)(tell|say|remember|recall|be sure|check|measure it), (hard|difficult) to (say|tell),
    (i would |i |)(rather|prefer) not (to |)(say|answer), (i |)do not want to (say|answer),
    next, next (question|one), move on, (i |)(have|did) not (check|measure|take it|taken it|notice),
    (i |)do not have a (thermometer|monitor|way to check), no thermometer]
  zh: [(也|)不(太|大|是很|怎么|)(知道|清楚|确定|记得|了解), 不晓得, 说不(清|清楚|好|准|上来|出来),
    记不(清|清楚|得|住|起来), 想不起来, 搞不清(楚|), 拿不准, 忘了, 忘记了, (先|)跳过(这个问题|这题|),
    略过, 不好说, 很难说, (不想|不方便|不愿意)(说|回答|透露), 没(有|)(量|测|注意|留意|查)(过|),
    可能吧, 也许吧, 下一(个|题|个问题), 不详, 没(有|)(体温计|温度计|血压计)]

# These three count when they fill their clause.
status:
  en: [how is (it|that|the report|my report|the consultation) (going|coming|coming along),
    (is there |do you have |got |)any (update|news|progress|result|answer|word)( yet|),
    are you (still |almost |nearly |)(there|here|with me|done|working|working on it|thinking|finished|stuck),
    are we (almost |nearly |)(done|finished|there)( yet|), (is |)(anyone|anybody) there, you there,
    is (it|the report|my report|the result|the analysis) (almost |)(done|ready|finished)( yet|),
    how much (longer|more time)( will it take| will this take| do you need|),
    how long (will|does|is) (it|this) (take|going to take), how long do i (have|need) to wait,
    (what is the |what is my |)(status|progress|eta)( update|), update,
    (what is the |)status of (my|the) (report|case|consultation), still (there|waiting|working),
    (what|why) is (it |this |)taking so long, where are we( at|), how far along are (we|you),
    where is (my|the) (report|result|answer), what are you (doing|waiting for),
    when (will|is) (it|the report|my report|you) (be |)(ready|done|finished),
    when (will|do|can) i (get|see) (the|my) (report|result|answer),
    how many (more |)questions( left| are left| are there| to go|), (done|ready|finished) yet,
    (almost|nearly) (done|finished), have you finished]
  zh: [(现在|目前|)(进度|进展)(如何|怎么样|怎样|到哪了|), (现在|分析得|看得|会诊)怎么样了, 怎么样了,
    (好|完|结束|分析完|分析好|看完|问完|弄好|弄完)了(吗|没|没有|么),
    (还|大概|大概还|)(要|需要|得)(等|)多(久|长时间), 还(有|要等)多久, (你|您|)(还|)在(吗|不在|么|不),
    有人(吗|在吗), (现在|)(进行|)到哪(一步|步|里|儿|)了,
    (我的|)(结果|报告)(出来|好|出|写好|生成)了(吗|没|没有|么), 有(结果|消息|进展|结论)了(吗|没|没有),
    还(有|要问|剩)(几个|多少|多少个)问题, 怎么还(没|不)(好|出来|出结果|回复|回答|完), 怎么这么(慢|久),
    (结果|报告)(什么时候|啥时候|多久)(能|可以|)(出来|出|好), (什么时候|啥时候)(能|可以|)(好|出结果|出报告),
    快好了(吗|没), (报告|结果)呢, 卡住了吗]
withdrawal:
  en: [never mind, nevermind, nvm, forget (it|about it|that|i asked|the whole thing), cancel, stop,
    quit, exit, abort, (stop|cancel|end|close|withdraw) (the|this|my) (consultation|chat|conversation|request|case|question),
    i (do not|no longer) (want|need) (to continue|this|help|your help)( anymore| any more|),
    i (want|would like|need) to (stop|cancel|quit|end the consultation), no need( to continue|),
    leave it, drop it, i (have |)changed my mind, (let us|lets|let) (stop|end|leave it)( here|),
    stop (here|asking|asking questions|asking me questions|the questions), no more questions,
    do not (bother|worry about it),
    that is enough, not (needed|interested)( anymore|)]
  zh: [算了, 不(用|问|看|咨询|想问|想看|想咨询|需要|继续|想继续|聊|用继续|用看|用问|用查)了, 取消, 停止,
    退出, 结束, 撤回, 停, (结束|取消|停止|终止|退出)(这次|本次|)(咨询|问诊|会诊|对话), (别|不要)(再|)问了,
    (先|就)这样, (先|就|)到(这|这里|这儿|此为止), 当我没(说|问)(过|), 不用麻烦了, 不必了]
small_talk:
  en: [hi, hiya, hello, hey, howdy, greetings, good (morning|afternoon|evening|night|day), thanks,
    thank you, thx, ty, cheers, many thanks, much appreciated, bye, goodbye, take care,
    (thanks|thank you) (a lot|so much|very much|a bunch|kindly|)( for your help| for the help| for helping| for your time| for the advice|),
    how are you( doing|), how do you do, what is up, nice to meet you, see you( later|), ok, okay,
    alright, all right, got it, understood, i see, noted, will do, sounds good, makes sense, great,
    perfect, awesome, cool, lol, haha, (i |)appreciate (it|that|your help),
    (please |)(continue|go on|go ahead|carry on|proceed),
    have a (good|nice|great) (day|night|one), (that was|that is|you have been|you are) (very |really |so |)helpful]
  zh: [你好, 您好, 你们好, 嗨, 哈喽, 哈啰, (早上|上午|中午|下午|晚上|医生|大夫)好, 早安, 晚安,
    (非常|十分|太|万分|)(谢谢|多谢|感谢)(你|您|)(的帮助|的建议|的解答|), 谢了, 谢啦, 辛苦(你|您|)了,
    麻烦(你|您)了, 再见, 拜拜, 好的, 好, 好嘞, 好滴, 收到, 明白(了|), 了解了, 懂了, 知道了, 哈哈,
    很有帮助, (请|)继续(吧|)]

# The rest count anywhere.
nothing_else:
  en: [(no|not have any|not got any|without any|without) (other|further|more|additional) (symptom|problem|complaint|issue|sign),
    nothing (else|more), (that|this) is (all|everything|the only symptom), otherwise (fine|well|ok|okay|healthy),
    everything else is (fine|normal|ok|okay), nothing (like that|of the sort|of that kind),
    none of the (others|rest),
    (all |i am |he is |she is |feeling |)(fine|well|ok|okay|good|normal|alright|nothing)( apart from| except| other than| besides| aside from| otherwise),
    (apart from|other than|besides) that (i am |he is |she is |all |)(fine|well|ok|okay|good|nothing)]
  zh: [(没|没有|无|没什么|没啥|并无)(别的|其他|其它|其他的|其它的)(症状|不舒服|不适|问题|毛病|情况|),
    (其他|其它|其余|别的)(的|症状|方面|)(都|也|一切|)(没有|没|正常|还好|挺好|没事|没问题), 就这些,
    (没|没有)(这些|那些|你说的这些), (这些|那些)(都|也|倒|)(没|没有), (都|一切)(还好|挺好|还行|好好的)]
on_behalf:
  en: [(it|this) is (actually |really |)(for|about) my, (asking|writing|here) (for|about) my, on behalf of]
  zh: [是(帮|替|代|给)(我|家里|孩子|别人), (我|)(帮|替|代)(我|)(妈|爸|孩子|儿子|女儿|老公|老婆|家人|朋友)(妈|爸|)(问|咨询)]
instead: {en: [instead], zh: [改问, 还是先(问|看)]}
new_request:
  en: [(different|another|new|separate|unrelated|other) (health |medical |)(question|topic|matter|consultation|case),
    (different|another|new|separate|unrelated) (health |medical |)(problem|issue|complaint|concern),
    start (over|again|afresh|fresh|from scratch), (ask|talk) (you |)(about |)something (else|different),
    (change|switch) (of |the |)(subject|topic), unrelated, on (another|a different|a separate) note,
    (this|it) is (about|for) (someone|something) else, something (completely|totally) different,
    other (son|daughter|child|kid|baby|twin|brother|sister), (it is|now it is|now) my turn,
    (now|next)( one| one is| it is|) (about|for) (me|myself), (ask|question|talk) (about|for) (me|myself),
    (younger|older|elder|youngest|oldest|eldest) (son|daughter|child|kid) (too|as well|also|is also|has it too)]
  zh: [(另一个|另外一个|另个|别的|其他的|新的|新|换个|换一个|不同的)(问题|事|话题|咨询|毛病),
    重新(开始|咨询|问|来), 从头(开始|来), (问|咨询|说|聊)(点|个|一下|下|一个)(别的|其他的|其它的),
    (问|说|看|咨询|轮到|换成)(问|说|看|一下|下|)(我自己|我本人|自己的), 轮到我, 还有(个|一个)问题, 再(问|咨询)(个|一个)问题, 另一件事,
    (另一个|另外一个|另个)(孩子|小孩|儿子|女儿|宝宝|娃), (小儿子|大儿子|小女儿|大女儿|老二|老大|二宝|大宝)也, 跟(刚才|之前|上面)(的|)(无关|没关系)]
addition:
  en: [also, too, as well, now, in addition, additionally, plus, on top of (that|this), besides that,
    forgot to (say|mention|add|tell you), (should|want to|need to) (add|mention), by the way, btw,
    (one more|another|one other) thing, oh and, new symptom, (got|caught) it from, gave it to me]
  zh: [还有, 另外, 而且, 也, 现在, 又, 补充, 对了, (忘了|忘记|忘)(说|告诉|提|讲), 同时, 此外, 顺便,
    还伴(有|随), 除此之外, 漏了, 传染(给我|的)]
correction:
  en: [i meant, i mean, correction, to (correct|clarify), let me correct, my (mistake|bad|error),
    i (was wrong|was mistaken|misspoke|mistyped|misread|misunderstood|made a mistake), typo,
    (got|typed|said|wrote|had) (that|it) wrong, (clicked|picked|chose|pressed|tapped|hit) the wrong,
    (clicked|picked|pressed|tapped) (it |that |yes |no |)by (mistake|accident),
    wrong (button|option|answer), "(sorry|no|wait|oops)(,|) actually",
    "no(,|) (wait|hang on|hold on)", "actually(,|) (no|it is|it was|make that)",
    make that, (scratch|strike|ignore|disregard) that, i take (that|it) back,
    that (was|is) (wrong|incorrect|a mistake|not right|not correct|not true|not what i said),
    that is not what i meant, (that|it) should (say|read|have been), should have said,
    you (misunderstood|misread|got it wrong|got that wrong), i (did not|never) (say|said|mean),
    (that|it|this) (was|happened) (all |back |)(last year|years ago|months ago|long ago|ages ago|a long time ago|a while ago|a while back|in the past),
    that (was|happened) (a year|a few years|a few months|several years|many years|two years|2 years) ago,
    (that|it|this) is not (happening|going on) (right |)(now|anymore|any more|at the moment),
    not happening (right |)now, i do not have (that|it) (right |)(now|anymore|any more),
    (that|it) is (in the past|not current|old history), (was|am) (just |only |)(joking|kidding),
    i was (just |only |)asking (in general|hypothetically)]
  zh: [(说|写|打|记|搞|弄|填|选|点|按|看|输|理解|输入)错, 更正, 纠正, 我是说, 我说的是, 我的意思是, 口误,
    笔误, 手滑, 其实是, (改|修改)一下, 误会了, 不是这个意思, 我没(有|)说(过|),
    (那|这|那都|那个|那次|说的)(是|已经是)(去年|前年|以前|之前|过去|从前|很久以前|很久之前|小时候|几年前|好几年前|多年前|几个月前)(的事|的事情|),
    (去年|前年|以前|过去|年前|很久之前)的事, 不是现在, 现在(没有|没)(发生|这个情况|这种情况|这样),
    开玩笑的]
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
  en: [worse, worsen, deteriorating, more (painful|severe|intense|swollen), (going|gone|went) downhill,
    hurts (even |)more, (getting|got|feel) sicker, (pain|it) (has |is |)(increased|intensified)]
  zh: [加重, 加剧, 更(加|)(严重|厉害|疼|痛|糟|差|难受|重|不舒服|肿), 恶化, 严重了, 厉害了,
    越来越(严重|厉害|疼|痛|重|差|难受|糟|不舒服|肿), 变(差|严重|糟|重), 不如(之前|昨天),
    比(之前|昨天|刚才|以前)(还|)(严重|厉害|疼|痛|重|差|难受)]
same:
  en: [(the |about the |much the |pretty much the |still the )same, same as (before|yesterday|earlier),
    unchanged, no (real |big |)(change|better|worse|different|difference|improvement),
    not (getting |feeling |gotten |got |)(any |much |)(better|worse), neither better nor worse,
    not (really |)(changed|improved|improving), nothing (has |is |)(really |much |)(changed|different),
    (just |)as (bad as |)before]
  zh: [(还是|)(老样子|那样), 还(是|)(一样|这样), 差不多, (跟|和)(之前|昨天|原来|刚才)(一样|差不多),
    没(有|什么|啥|有什么|多大|太大|)(变化|好转|改善|加重|缓解|区别|起色), 不见好(转|), 没变,
    (未见|无|没见)(明显|)(好转|变化|缓解|加重), (还|一直)没好, 没见好, 不好不坏, 照旧]
# As `same`, when it fills its clause.
same_alone: {en: [same], zh: [一样]}
# Before a long time ago, it makes a correction: "that was 3 years ago".
that_was: {en: [that (was|happened)], zh: [那(是|都是|已经是)]}
better:
  en: [better, improved, improving, easing, eased, subsided, settled down, on the mend, back to normal,
    (feel|am|is) (fine|ok|okay|good|well|great|alright) now, all gone, (it is|it has) gone,
    (i am|he is|she is|feeling) (fine|good|well), all (good|fine), it went away, cleared up, recovered, (hurts less|less painful)]
  zh: [好(多|些|点|点儿|一些|一点|很多|不少)了, 好转, 好了, 缓解了, 减轻了, 没事了, 改善了, 不(疼|痛)了,
    有所(缓解|减轻|改善), 舒服(多|些|点)了, 轻(多|些|点)了, 痊愈了, 康复了, 恢复(正常|)了,
    没那么(疼|痛|难受)了]

mask:
  en: [(worse|better) (when|with|after|on|at|if|in|to|for|during), (is it|had|would be) better,
    too (much|many|high|low|bad|long|often|hard|painful), the same (time|day|side), unrelated to (meals|food|eating|exercise|exertion|activity|position|movement|breathing),
    no other (question|matter)]
  zh: [也许, (时|后|会)加重, (准备|做|弄|写)好了, 没(有|)(别的|其他的)事]
