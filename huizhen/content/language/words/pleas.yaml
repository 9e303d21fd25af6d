# Model-written, not reviewed by a clinician.

# Words that make a question a request.
plea:
  en: [(can|could|will|would) (you|someone|somebody|anyone), please, help]
  zh: [帮, 帮忙, 快, 赶紧, 求, 救命]
