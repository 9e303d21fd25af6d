# Model-written, not reviewed by a clinician.
# Typed answers that lift a warning, as regular expressions. Each must fill its clause.

# Narrower than an everyday yes: 嗯 may only acknowledge, and 没错 may mean "no mistake".
clear_yes: {en: "(y|yes|yeah|yep|yup|correct|exactly)(,? (please|thanks|sorry|it was))?", zh: "[是对]+[的啊]?"}
mistaken:
  en: "(yes |sorry )*((it|that|this)( was| is|'s) )?(a |my )?(mistake|typo|false alarm)|(yes )?(it|that) was long ago"
  zh: "(是的?|对)?我?是?([说写打搞弄点]错|误会|口误|误报)了?的?"
seen:
  en: "(yes )?((a|the|my) doctor (has )?(already )?(seen to|seen|saw|treated|checked) (it|me|him|her)|(i|he|she|we)('ve| have| has)? (already )?(saw|seen|went to|been to) (a |the )?(doctor|er|a&e|hospital|emergency room)( and (they|was|got) treated( me| him| her| it)?)?)( since| already)?"
  zh: "(是的?|对)?[我他她]?(已经?)?(去?看[过了](医生|大夫|急诊)|去过(医院|急诊)|(医生|大夫)(已经?)?(看|处理)[过好])了?"
# These may stand beside the others, and lift nothing alone.
over:
  en: "(it('s| is) )?(all )?(over|fine|sorted)( now)?|(i'm|i am) (fine|ok|okay)( now)?|sorry|thanks|thank you"
  zh: "(已经|都|现在)?((处理|治)[好过]|没事|好)了|抱歉|不好意思|对不起|谢谢"
