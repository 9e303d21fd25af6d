# What syndrome differentiation found.

syndromes.best:
  en: "In traditional Chinese medicine, the closest pattern is {name} ({confidence}), from {signs}. This is a traditional framework, not a biomedical diagnosis."
  zh: "按中医辨证，最接近{name}（{confidence}），依据是{signs}。辨证属于传统理论，不是现代医学诊断。"
syndromes.combined:
  en: "There are also signs of {name}: {signs}."
  zh: "兼有{name}的表现：{signs}。"
syndromes.meaning:
  en: "The traditional explanation: {mechanism}. The aim of treatment: {treatment}."
  zh: "病机：{mechanism}。治法：{treatment}。"
syndromes.axes: {en: "By the eight principles: {axes}.", zh: "八纲：{axes}。"}
syndromes.alternatives: {en: "Other patterns that could fit: {names}.", zh: "也可能是：{names}。"}
syndromes.open:
  en: "In traditional Chinese medicine, the confirmed signs do not settle on one pattern. It could be any of these: {names}."
  zh: "按中医辨证，已确认的表现还不足以确定证型，可能是其中之一：{names}。"
syndromes.told_by:
  en: "These signs, if confirmed, would point to {name}: {signs}."
  zh: "如能确认以下表现，则更像{name}：{signs}。"
syndromes.suits_all:
  en: "Only the food and care that suit all of these are given, and no formula."
  zh: "以下只给出对这几种证型都适合的饮食和调养建议，不列方剂。"
syndromes.ask_untold:
  en: "More than one pattern could fit. To tell them apart: is any of these true?"
  zh: "有几种证型都有可能。为了区分，请问有没有下面这些情况？"
syndromes.ask_untold_again: {en: "And is any of these true?", zh: "还有没有下面这些情况？"}
syndromes.ask_guessed:
  en: "The pattern depends on these signs, as I read them in your words. Which are right?"
  zh: "证型取决于下面这些表现，它们是从您的话里读出来的。哪些是对的？"
syndromes.all_right: {en: All of these, zh: 都对}
syndromes.doctor_first:
  en: "Such signs can come from a serious illness. See a doctor before trying any traditional care."
  zh: "这类表现可能来自严重疾病，请先就医，再考虑中医调养。"
syndromes.undetermined:
  en: "The traditional pattern is undetermined: too few signs point one way. It would help to know about cold and heat, sweat, appetite, stools, sleep, and the tongue and pulse."
  zh: "证型未定：指向同一证型的表现太少。可以补充寒热、出汗、饮食、二便、睡眠和舌脉的情况。"
syndromes.constitution:
  en: "The constitution may be {name}, a rough estimate from {signs}."
  zh: "体质可能是{name}，这是根据{signs}所作的粗略估计。"
syndromes.quoted: {en: "“{words}”", zh: "“{words}”"}
syndromes.fit.good: {en: "a good fit, as a rough guide only", zh: "较为吻合，仅为粗略判断"}
syndromes.fit.fair: {en: "a partial fit, as a rough guide only", zh: "部分吻合，仅为粗略判断"}
syndromes.fit.weak: {en: "a loose fit, and far from certain", zh: "吻合程度较低，很不确定"}
