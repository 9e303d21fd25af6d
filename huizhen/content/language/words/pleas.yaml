# Model-written, not reviewed by a clinician.

# Words that make a question a request.
plea:
  en: [(can|could|will|would) (you|u|someone|somebody|anyone), why (will|do|did) not you, please,
    pls, plz, help, help (me|us), do not know (what|why)]
  zh: [帮, 帮忙, 帮帮我, 快, 快点, 快来, 赶紧, 赶快, 求, 求求你, 救命]
# These may stand beside a cry, but leave a question a question: "how quickly should I call?".
haste: {en: [quick, quickly, hurry], zh: [马上]}
# A call for emergency help, in a message that says nothing else.
cry:
  en: [(an |)ambulance, paramedic, emergency, sos, (somebody|someone|anybody) help, send help]
  zh: [救护车, 急救车, 急救, 救命, 救救(我|他|她), 来人]
