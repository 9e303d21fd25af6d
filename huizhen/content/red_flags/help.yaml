# Model-written, not reviewed by a clinician.
# Whoever asks for an ambulance is told how to get one, and is asked nothing first.

ambulance:
  when: asks_for_ambulance
  reason:
    en: You have asked for emergency help. This service cannot send it, so you must make the call.
    zh: 您在请求紧急救助。本服务无法派出救护车，请您自己或身边的人立即拨打电话。
  advice:
    en: Give the address first, then say what has happened, and stay on the line. Unlock the door. If the person
      does not respond and is not breathing normally, start chest compressions.
    zh: 先说清地址，再说发生了什么，不要先挂电话。把门打开。如果患者叫不醒且呼吸不正常，立即开始胸外按压。
