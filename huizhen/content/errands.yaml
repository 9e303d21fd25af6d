# How a message asks for something other than a consultation about a symptom.
# Each is a regular expression, and script, width and case do not count.
# Questions about a record are in record_questions.yaml.

# A question about oneself, and not about a subject.
personal: '(?i)\b(i|my|me|his|her|our)\b|我|帮|给|请|想|能不能'

tcm: '(?i)\b(tcm|(traditional )?chinese (herbal )?medicine|syndrome differentiation|my constitution|(qi|yin|yang) deficien\w+)\b|中医|辨证|(什么|哪种|测测?|看看|辨|调理)[^，。]{0,4}体质|中药调理|是不是(湿气重|[气阴阳脾肾]虚)'
# It was tried, and is not what is asked for.
tcm_tried: '(?i)\b(tried|saw|seen|took|taking) (a |some )?(tcm|(traditional )?chinese)|(看|吃|试)[过了].{0,2}中医|中医院'
# It asks for a differentiation in so many words, whatever else it tells of or asks.
differentiation: '(?i)\b(like|want|need|give me|get|have|do|for|and|also) (also )?(a |an |your )?(tcm|(traditional )?chinese medicine) (view|opinion|assessment|diagnosis|consultation|perspective|differentiation)\b|\b(like|want|need|give me|do|for|please) (a |your )?syndrome differentiation|\bdifferentiate (my|his|her|the)\b|\b(what|which)(''s| is)? (my |his |her )?((tcm|chinese medicine) (pattern|syndrome|constitution)|constitution)\b|(想|请|帮|给|麻烦|能|可以|再|顺便)[^，,。]{0,8}辨(辨|一?下|个)?证(?![过为是后])|辨证(一下|看看|调理)|(什么|哪种|哪个)(证型|证(?![明据件])|体质)(?!的?人|不?[能适可])|(测测?|看看|辨)[^，,。]{0,3}体质|(想|请)(再|也)?(看|找|请)?中医(给我|帮我)?(看看|调理)(?![^，,。]{0,3}[方药])|想看中医|是不是(湿气重|[气阴阳脾肾]虚)'

calculate: '(?i)\b(calculate|compute|work out|estimate|score|what(''s| is| would)? (my|his|her|the))\b|(?<!打)算(?!不算|严重|正常|高|低)|评分|评估|多少'
# After a calculator's name: its result is told, and not asked for.
a_result: '(?i)[\s:：=(（]*(score|value|is|was|of|at|came back|about|只有|评分|是|为|值|\s)*[<>]?\d+(\.\d+)?(?![\d.''′]|\s*-?(cm|kg|m\b|lb|ft|y|斤|公斤|岁|厘米|米))'

# The group `names` holds medicines that are asked about.
considering:
  - '(?i)\b(?:(?:can|could|may|should) (?:i|he|she|we|you|they|my(?: [\w-]+){1,6}?|grand\w+|mum|mom|dad)(?: also| still| safely)?|(?:safe|ok|okay|alright|all right|dangerous|fine|bad|allowed)(?: for \w+(?: \w+)?)? (?:to|if i)|(?:want|planning|going) to) (?:take|use|have|give(?: him| her| my \w+)?|combine|mix|drink|eat|start|add|try|avoid) (?P<names>[^?.!]{2,150})'
  - '(?i)\b(?:interactions? (?:between|of)|(?:problem|issue|risk|harm)s? (?:with|in) (?:adding|taking|using|mixing)|thinking (?:of|about) (?:taking|trying|starting|adding)) (?P<names>[^?.!]{2,150})'
  - '(?i)\b(?:do|does|can|will|is|are) (?P<names>[^?.!]{2,150}?) (?:interact|be taken|go together|(?:be )?(?:safe|ok|okay|alright))\b'
  - '(?i)\b(?:interact|(?:be taken|safe|ok|okay)(?: together)?) with (?P<names>[^?.!]{2,150})'
  - '(?:能|可以|能不能|可不可以|能否|想)(?:先|再|也|马上|现在|同时|一起|给\w{1,3}){0,2}(?:吃|服用|服|用|喝|加)点?(?P<names>[^，,。？?！!]{1,60})'
  - '(?<![^，,。？?！!])(?P<names>[^，,。？?！!]{2,60}?)(?<!过敏不)(?:还)?(?:(?:能|可以|能不能|可不可以|能否)(?:一起|(?:同时|一块)?(?:吃|服|用|喝))|(?:一起|同时|同|合)(?:吃|服|用)|有没有?(?:相互作用|冲突)|有(?:相互作用|冲突)|冲突吗|相冲)'
  - '(?:能|可以|能不能|能否)[和跟与](?P<names>[^，,。？?！!]{1,60}?)(?:一起|同时|一块|同|合)'
after_the_names: '(?i)\b(while|when|if|during|after|before|together|at the same|safely|now|today|tonight|too|as well|instead|since|because)\b|[吗么嘛呢]|可以|行不行|能|期间'

check_mine: '(?i)\b(check|review|look over|go through) (all )?(my|his|her|these)( \w+''s)? (medicines?|medications?|meds|drugs|pills|tablets)\b|\b(my|his|her|these) (medicines|medications|meds|drugs|pills) (interact|safe|clash)|(核对|检查|看看|查查|查一下)(一下)?(我的|这些|我吃的|这几[个种])?(用药|药)(有没有|是否|$|[，。？：])|这(些|几[个种])药(能|可以)一起'
# With one medicine that is taken, or two that are named.
is_it_safe: '(?i)\b(interact\w*|clash\w*|contraindicat\w*)\b|\b(safe|together|ok|okay|alright|a problem|dangerous|risky|combin\w+|mix\w*)\b[^.!]*(\?|$)|相互作用|冲突|相克|(一起|同时|一块儿?)[吃服用]|安全吗|有问题吗|没问题吧|(能|可以)(吃|用|服用?)吗|可以吗|行吗|行不行'
# With two that are named.
go_together: '(?i)\b(affect|interfere|go with|on top of|at the same time)\b|\+|\b(and|with)\b[^.!]{2,30}\?$|\b(problems?|worry|concerns?|issues?)\b[^.!]{0,20}\?|有问题|同服|同吃|同用|合用|联用|搭配|影响|要紧|有事吗|间隔|隔多久'
# It asks what something is, and for no check or calculation.
about_the_subject: '(?i)\b(differen\w+|better|stronger|versus|vs|compare\w*|side effects?|what (is|are)|how (do|does|is|are))\b|(怎么|如何)计?算|什么是|区别|哪个|哪种|副作用|是什么'
