# Model-written, not reviewed by a clinician.
# Asking for emergency help, whatever it is for.

asks_for_ambulance:
  kind: event
  label: {en: asking for an ambulance, zh: 要求叫救护车}
  en: [need|needs|want|send|get|call|ring|phone|dial .. ambulance|paramedic,
    call|ring|phone|dial .. 911|999|112|000|emergency services,
    need|needs|want|send|get .. emergency help|emergency care|emergency assistance,
    get me to|take me to|rush me to .. er|a&e|emergency room|hospital .. now|quick|quickly|fast|immediately,
    ambulance >> now .. need one,
    this is an emergency, it is an emergency, this is a medical emergency, it is a medical emergency,
    we have an emergency, i have an emergency, i am having a medical emergency, ambulance please,
    ambulance now, ambulance is coming, ambulance is on its way]
  zh: [叫|打|派|要|需要|呼叫|等 .. 救护车|急救车|白车, 打120, 拨120, 叫120, 打个120, 打了120, 打999, 打119, 打911,
    打幺二零, 打一二零, 叫幺二零, 打急救电话, 需要急救, 快来急救, 救命, 快来人]
