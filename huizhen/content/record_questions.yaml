# Model-written, not reviewed by a clinician.
#
# How people ask about their own record. Lists hold regular expressions, which match whole words of
# lower-case text in simplified script. § stands for the name of any test.

periods:
  halves: [半, and a half]
  units: {day: day, days: day, week: week, weeks: week, wks: week, month: month, months: month, mo: month,
    mos: month, mths: month, quarter: quarter, year: year, years: year, yr: year, yrs: year,
    天: day, 日: day, 周: week, 星期: week, 礼拜: week, 月: month, 季度: quarter, 年: year}
  months: {january: 1, jan: 1, february: 2, feb: 2, march: 3, mar: 3, april: 4, apr: 4, may: 5, june: 6, jun: 6,
    july: 7, jul: 7, august: 8, aug: 8, september: 9, sept: 9, sep: 9, october: 10, oct: 10, november: 11, nov: 11,
    december: 12, dec: 12, 一月: 1, 二月: 2, 三月: 3, 四月: 4, 五月: 5, 六月: 6, 七月: 7, 八月: 8, 九月: 9,
    十月: 10, 十一月: 11, 十二月: 12}
  years: {this year: 0, last year: 1, the year before last: 2, 今年: 0, 本年: 0, 去年: 1, 上一年: 1, 前年: 2}
  parts: {first half: [1, 6], second half: [7, 12], q1: [1, 3], q2: [4, 6], q3: [7, 9], q4: [10, 12],
    上半年: [1, 6], 下半年: [7, 12], 年初: [1, 3], 年底: [10, 12], 第一季度: [1, 3], 第二季度: [4, 6],
    第三季度: [7, 9], 第四季度: [10, 12]}
  calendar: {today: [day, 0], yesterday: [day, 1], this week: [week, 0], last week: [week, 1],
    this month: [month, 0], last month: [month, 1], this quarter: [quarter, 0], last quarter: [quarter, 1],
    今天: [day, 0], 昨天: [day, 1], 前天: [day, 2], 这周: [week, 0], 本周: [week, 0], 这个星期: [week, 0],
    上周: [week, 1], 上星期: [week, 1], 上个星期: [week, 1], 这个月: [month, 0], 本月: [month, 0],
    上个月: [month, 1], 上月: [month, 1], 上上个月: [month, 2], 本季度: [quarter, 0], 上季度: [quarter, 1],
    上个季度: [quarter, 1]}
  # The time up to today.
  spans:
    - (?:last|past|previous|recent|these|over|within|for) <n>[ -]?<unit>
    - (?:last|past|previous|recent|these|over|within|for) <n> <half> <unit>
    - (?:the last|past|the previous) <unit>
    - <n>[ -]<unit>(?= trend| history)
    - (?:最近|近|过去|这|前)的? ?<n> ?个?多?<unit><half>?
    - (?:最近|近|过去|这|前)的? ?<n> ?个<half><unit>
    - <n> ?个?多?<unit><half>?(?:以?来|[以之]?内|里)
  ago: ['<n> <unit> ago', '<n> ?个?多?<unit><half>?[以之]?前', '<n> ?个<half><unit>[以之]?前']
  dates:
    - <year>[-/.]<month>(?:[-/.]<day>)?
    - <month>/<year>
    - \d\d?[-/.]\d\d?[-/.]<year>  # day and month may be in either order, so only the year counts
    - (?:<year>年?的? ?)?<month> ?月份?(?:<day>[日号])?
    - (?:<year>年?的?)?(?=.{1,2}月)<name>份?(?:<day>[日号])?
    - (?:<day>(?:st|nd|rd|th)? (?:of )?)?<name>,? (?:of )?<year>
    - <name> <day>(?:st|nd|rd|th)?(?:,? <year>)?
    - <day>(?:st|nd|rd|th)? (?:of )?<name>
    - (?!may (?:i|be|have|we|he|she|it|my|you|not)\b)<name>
    - <year>年?的? ?<part>
    - '<part>(?: (?:of )?<year>)?'
    - <year>年?
    - <calendar>
  to: [to, and, until, till, through, '[-–—~]', 到, 至, 和]
  # @ is the date.
  since: ['(?:since|after|starting|from|than|compared (?:to|with)) (?:the )?(?:start of |beginning of |last )?@', '@ ?(?:onwards?|to now|to date)', '[从自比]@',
    '@(?:以来|[以之]后|至今|到现在|起|开始)']
  until: ['(?:until|till|up to|by) @', '截[至止]到?@', '@为止']
  before: ['(?:before|prior to) @', '@[以之]?前']

# These end a clause, as punctuation does.
clause_ends: [and, also, plus, 还有, 另外, 以及, 顺便]

# One of these makes a text a question or a request.
asking:
  - \?
  - what'?s?|which|when|why|how'?s?|any|anything|whether
  - (?:^|[,.] )(?:is|are|was|were|am|do|does|did|has|have|had|can|could) (?:my|i|he|she|his|her|the|there|you|we|it|mum|mom|dad)
  - show|list|tell me|give me|remind me|look (?:up|at)|pull up|go over|compare|plot|chart|graph|summari[sz]e|prepare
  - (?:^|[,.] |please )(?:check|review|assess|find|get|extract|write|make)
  - (?:want|like|need) (?:to (?:know|see|check)|a summary|an overview)
  - 吗|么|呢|多少|多高|多重|如何|怎样|咋|哪|啥|几次|是否|有无|为何|是几
  - (?P<verb>.)[不没](?P=verb)|正常不|达标没|[了过].{0,8}没有?$
  - 看看|看一?下|查查|查一?下|查看|查询|列出|列一?下|告诉我|帮我|给我|总结|汇总|整理|分析|评估|对比|想知道

# A text of only these and the names below is a request too.
filler: ["my|his|her|our|the|please|pls|and|of|in|for|over|since|from|to|all|current|past|(?:mum|mom|dad|mother|father)'s",
  'results?|levels?|values?|readings?|numbers?|history|list|records?|tests?|status',
  '我|他|她|妈妈?|爸爸?|的|和|与|及|请|结果|数值|情况|记录|清单|列表|历史|目前|当前|最近|以来|所有|指标|复诊|复查|随访']

# A symptom, or a value that the patient states, makes it a complaint, unless they also point to the record.
complaint:
  - hurts?|hurting|pains?(?! (?:med|pill|tablet|relie))|\w*aches?|aching|fever|dizzy|vomit\w*|rash|bleeding|swollen|breathless|feel(?:s|ing)? (?:sick|ill|unwell|faint)
  - (?<![止镇])[疼痛](?!风)|发[烧热]|头晕|呕吐|恶心|疹子|出血|胸闷|心慌|难受|不舒服
  - '§(?:(?!over|under|above|below|than|exceed|last|past|超过|高于|低于|最近|[§?]).){0,20}?(?<![a-z\d.这那第])\d+(?![\d.]*(?: ?型|次|分[之比率]| ?times))'
  - \d+ ?/ ?\d+
of_the_record:
  - records?|chart|on file|last time|previous(?:ly)?|earlier|compared?|trend
  - 病历|档案|记录|上次|上一次|以前|之前|趋势

# A clause with one of these asks for knowledge or advice.
general:
  - 'what(?: is|''s| are) (?:an? |the )?(?:normal|healthy|good|ideal|safe|dangerous|high|low|best)'
  - '^ ?what(?: is|''s| are) (?:an? )?(?:§|allerg\w+|vaccin\w+)(?: test)? ?$'
  - what (?:does|do) (?:an? |high |low )*§|what (?:causes|can cause|foods?|happens)|stand for
  - how (?:to|(?:do|can|should|could) (?:i|you|we|he|she)(?! (?:see|find)))|how (?:often|much \w+) should|how does \S+ work
  - should (?:i|he|she|we)(?! (?:be )?(?:worr|concern|know|tell))|(?:can|could|may) (?:i|he|she) (?!see|get a (?:list|summary)|have (?:a|my))\w+
  - (?:good|best|safe|bad) (?:for|to)|side effects?|symptoms of|signs of|safe|§ of an?|treatments? for|cure|do i need
  - '(?:does|do|can|will) (?!my|his|her|i |the record)\w+(?: \w+)? (?:raise|lower|affect|cause|increase|reduce|help)'
  - ^ ?i(?:'m| am| have| feel|'ve got| think| had| got| take| was)\b(?! (?:a |an )?(?:follow|appointment|check))
  - 什么是|^§是什么(?:意思)?$|正常(?:值|范围)是?多少|多少(?:算|是|才|为)正常|标准是|怎么办|咋办|副作用|危害|注意(?:什么|啥|事项)
  - (?:怎么|如何|怎样)(?:才能|能)?(?:降|控制|治|调|预防|补|测|量|减|吃)|(?:该|要|能|可以|需要|适合)(?:吃|用|喝|打|做)|能不能|吃什么(?:好|能|可以|降|食物)
  - ^(?:吃|用)(?:点|些)?(?:什么|啥)药$|(?:是不是|会不会是?|是否|算不算)过敏|(?:is|could) (?:this|it|that) (?:be )?an? allerg\w+
  - 什么药(?:好|最|效果|管用|能|可以)|(?:疼|痛|烧|咳嗽?|感冒|高|低|泻|晕|病|炎|过敏)了?(?:吃|用)(?:点|些)?(?:什么|啥)|会(?:不会)?(?:引起|导致|影响)|什么(?:原因|症状)

# What is wanted of a test. The first that matches counts.
manners:
  trend:
    - trend(?:s|ing)?|ris(?:e|en|ing)|fall(?:en|ing)|dropp(?:ed|ing)|climb(?:ed|ing)|creep(?:ing)?|(?:in|de)creas(?:ed|ing)|declin(?:ed|ing)
    - (?:go(?:ing|ne)?|went|com(?:e|ing)) (?:up|down)|chang(?:e|es|ed|ing)|improv(?:e|ed|ing)|(?:last|previous) (?:\d+|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|few)|better|worse|worsen(?:ed|ing)|higher|lower
    - over time|over the years|history|plot|graph|chart my|compared?|stable|steady|highest|lowest|average|ever|lost|gained|losing|gaining|all (?:of )?my
    - 趋势|走势|变化|曲线|升|降|涨|越来越|变[高低好差坏重轻]|[高低]了|好转|恶化|改善|历次|[近前](?!1次|一次)[一二两三四五六七八九十几\d]+次|历年|历史|波动|对比|相比|比[上以之]|最高|最低|平均|稳定|稳不稳
  latest:
    - latest|last|most recent|newest|current(?:ly)?|now
    - 最近一次|最近的一次|上一?次|最新|最后一次
  judgement:
    - control(?:led)?|on target|at goal|ok|okay|alright|all right|normal|good|fine|healthy|high|low|doing|managed|how(?:'s| is| was| are| were| has| have)
    - 控制|达标|正常|怎么样|怎样|咋样|如何|好不好|好吗|高不高|高吗|低吗|问题
  value:
    - what(?:'s| is| was| were| are)
    - 多少

# Words that hold a test's name and do not mean the test.
not_tests:
  - (?<=have high )blood pressure|(?<=有高)血压|got|lips?|mon|mono|fib|ins|bas|che|ams|amy|abe|gran|呼吸(?!频率)|比重|bun(?= )(?! (?:level|result))
  - (?:blood pressure|bp|cholesterol|diabetes|sugar|thyroid|iron|calcium|potassium|vitamin \w+) (?=med|pill|tablet|drug|supplement)
  - (?:血压|血糖|血脂|糖尿病|尿酸)的?(?=药)|钙片|补[钙铁钾]|[肝肾]炎|地铁|高铁|钢铁

# With a topic, a question about how things stand is an assessment. `tests` serve for a trend.
groups:
  - topic: glucose
    words:
      - (?:blood )?(?:sugars?|glucose)|diabetes (?=control|doing|been|under|well)|(?<=how is my )diabetes|(?<=how's my )diabetes|hypos?|hypoglyc\w+
      - 低?血糖|糖化(?:血红蛋白)?(?=.{0,3}(?:达标|控制))|(?:hb)?a1c(?=.{0,12}(?:control|target|goal))|糖尿病(?=的?(?:控制|怎么样|情况))
    tests: [glucose]
  - topic: blood_pressure
    words:
      - blood ?pressures?|bp|hypertension (?=control|doing|been|under|well)
      - 血压
    tests: [blood_pressure]
  - topic: lipids
    words:
      - 'lipids?(?: panel| profile)?|blood fats?|cholesterol'
      - 血脂|胆固醇|低密度脂蛋白(?=.{0,3}(?:达标|控制))|ldl(?=.{0,12}(?:control|target|goal))
    tests: [cholesterol, ldl]
  - topic: kidney
    words:
      - '(?:kidneys?|renal)(?! (?:stones?|disease|pain|infection))(?: function)?|u&es?'
      - 肾功能?|肾脏|肾(?=[还好怎有])|(?<=肝)肾
    tests: [creatinine, egfr]
  - topic: liver
    words:
      - '(?:liver|hepatic)(?! (?:disease|pain))(?: function| enzymes)?|lfts?|transaminases'
      - 肝功能?|肝脏|转氨酶|肝酶|肝(?=[还好怎有肾])
    tests: [alt, ast]
  - words:
      - (?:full |complete )?blood counts?|cbc|fbc
      - 血常规|血象
    tests: [haemoglobin, white_cells, platelets]
  - words:
      - 'thyroid(?! (?:disease|nodule|cancer))(?: function)?|tfts?'
      - 甲功|甲状腺(?!结节|癌)(?:功能)?
    tests: [tsh, free_t4]
  - words: [electrolytes, 电解质]
    tests: [sodium, potassium, chloride]
  - words: [vitals|vital signs, 生命体征]
    tests: [blood_pressure, heart_rate, temperature, oxygen_saturation]

# Everyday names, beside those in analytes.yaml.
other_names:
  weight:
    - weigh(?:ed)?
    - 多重
  height: [how tall]
  haemoglobin:
    - hb|ana?emic
    - 贫血
  fasting_glucose:
    - fasting sugars?
  glucose_after_meal: ['(?:blood )?(?:sugars?|glucose) after (?:a )?(?:meals?|eating)|post[- ]?meal (?:blood )?(?:sugars?|glucose)', 饭后血糖]
  ldl: [bad cholesterol, 坏胆固醇]
  hdl: [good cholesterol, 好胆固醇]

# A medicine's reason or a condition's evidence.
reasons:
  - ['why (?:\w+ ){1,4}?(?:on|tak(?:e|ing)|prescribed?|given|using|need|diagnosed with|started(?: on)?) (?P<name>.+)']
  - ['what(?: is|''s| are| was| were| am i| do i| is s?he| does s?he) (?:taking |take |on |(?=my |the |his |her ))(?P<name>.+?) (?:prescribed )?for ?$']
  - ['(?:reasons?|evidence|basis|indication) (?:is there )?(?:for|of|behind|that i have|supports?) (?P<name>.+)']
  - ['how (?:was|were) (?:my|his|her) (?P<name>.+?) (?:diagnosed|found)']
  - ['(?:为什么|为啥|为何|干嘛).{0,6}?(?:吃|服用|用|开|打|诊断)(?P<name>.+)']
  - ['(?:我|他|她|开)(?:.{0,3}(?:吃|用|开))?的(?P<name>.+?)是?(?:用来)?(?:治疗?|干|管|做)(?:什么|啥|嘛)']
  - ['(?P<name>[^的]+)的?(?:诊断)?(?:依据|证据)']
  - ['(?P<name>[^的]+?)是(?:怎么|如何|根据什么)(?:诊断|确诊|查出)']
no_name: ['me|my|his|her|the|these|those|this|all|each|of|on|a|an|taking|so many|diagnosis|medicines?|medications?|meds|pills?|tablets?|drugs?',
  '[\ue000-\uf8ff]', '^(?:我|他|她|诊断|这些|那些|这个|这么多|[了的着为是])+|(?:诊断|药物?|有什么|有哪些|[了的呢啊呀])+$']

# The words of an earlier request are not read again by a later one.
requests:
  - tool: follow_up_summary
    dated: true
    beside_tests: false
    words:
      - summari[sz]e(?! (?:my|his|her) (?:med(?:s|icines|ications)|allerg|condition|vaccin))|summary|overview|recap|hand-?over|rundown|overall health
      - (?:prepare|ready|bring|tell (?:my|the) \w+).{0,30}(?:follow[- ]?up|appointment|visit|check-?up)
      - 'what(?:''s| is| does) (?:in )?(?:my|his|her|the|this) (?:\w+ )?(?:record|chart|file)(?: say| show)? ?$|how am i doing'
      - (?:总结|汇总|整理)(?!.{0,6}(?:药|过敏))|摘要|小结|概况|(?:整体|总体|健康|身体)(?:情况|状况)|(?:复诊|复查|随访).{0,4}(?:准备|材料|资料)|(?:看看|看一?下|解读).{0,4}病历$
  - tool: allergies
    words:
      - (?:drug |medicine |medication )?(?:allerg(?:y|ies|ic)|intoleran(?:t|ces?))|(?:medicines?|medications?|drugs?|meds) (?:am i|is s?he) allergic
      - (?:(?:什么|哪些|哪种|啥)?药物?)?过敏(?!性)史?
  - tool: medications
    words:
      - medicines?|medications?|meds|drugs|pills|tablets|prescriptions?|prescribed
      - '(?:am i|is \w+(?: \w+)?|i''m|i am|was i) (?:still |currently )?(?:taking|on(?! target| track))|(?:do i|does \w+(?: \w+)?) (?:still )?take'
      - 用药|药物|处方|药单|(?:什么|哪些|哪几种|啥|几种|的)[^,]{0,3}药|[还正]在(?:吃|服)|在服用
  - tool: abnormal_results
    dated: true
    beside_tests: false
    words:
      - abnormal(?:ity|ities)?|out of (?:the )?(?:normal )?range|outside (?:the )?(?:\w+ )?range|flagged|red flags?
      - anything (?:\w+ ){0,3}?(?:wrong|off|unusual|worrying|concerning|worry|worried|concerned|high|low|bad)|stands? out
      - (?:my|his|her|the|latest|recent) (?:\w+ )?(?:labs?|results|blood ?work|bloods|blood tests?|test results)
      - 异常|不正常|超标|不合格|不达标|箭头|(?:指标|结果|化验|检查|体检|验血|报告).{0,6}(?:问题|正常|偏高|偏低|怎么样|如何|注意|不好)
  - tool: query_record
    arguments: {type: immunisation}
    dated: true
    words:
      - vaccin(?:es?|ations?|ated)|immuni[sz](?:ations?|ed)|jabs?|shots?|boosters?
      - 疫苗|接种|预防针
  - tool: query_record
    arguments: {type: procedure}
    dated: true
    words:
      - procedures?|surgery|surgeries|operations?|operated
      - 手术|开过刀
  - tool: conditions
    beside_tests: false
    words:
      - conditions?|diagnos(?:is|es|ed)|(?:medical|health|past) (?:history|problems|issues)|problem list|illness(?:es)?|diseases
      - (?:do i|does s?he) have (?:\w+ ){0,2}?(?:diabetes|hypertension|high blood pressure|asthma|copd|disease)|(?:am i|is s?he) (?:pre)?diabetic
      - 病史|既往史|诊断|确诊|慢性病|基础病|(?:哪些|得过什么|得过啥|有什么|有啥|有些什么)(?:疾|毛)?病|有(?:没有)?(?:糖尿病|高血压)
  - tool: query_record
    arguments: {type: encounter}
    dated: true
    beside_tests: false
    words:
      - visits|(?:last|latest|recent|previous) (?:\w+ )?(?:visit|appointments?|check-?up)|encounters?|admissions?|admitted|hospitali[sz]\w+|(?:was|were) \w+ (?:last |ever )?in (?:the )?hospital
      - (?:see|saw|seen|been to|go to|been in) (?:a|the|my) (?:doctor|gp|hospital|clinic)
      - 就诊|住过?院|看过?病|看过?医生|门诊|去过?.{0,2}医院
  - tool: query_record
    arguments: {type: report}
    dated: true
    beside_tests: false
    words:
      - (?:what|which) (?:\w+ )?(?:tests|reports|scans)|(?:my|any) (?:\w+ )?(?:reports|scans|imaging)
      - (?:哪些|什么)(?:检查|化验|报告)|检查报告
  - tool: extract_facts
    dated: true
    beside_tests: false
    words:
      - (?:key|main|the) facts
      - 关键信息|要点
