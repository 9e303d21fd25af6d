# Model-written, not reviewed by a clinician.
# Words that add nothing to a short answer.

filler:
  en: [(can|could) (you|we), um, uh, er, hmm, oh, ah, well, so, just, please, sorry, oops, actually,
    really, doctor, doc, there, then, it, that, this, is, was, has, been, i, am, think, guess,
    would say, say, all, at all, for now, anyway, quite, pretty, very, fairly, wait, honestly, one,
    question, again, today, hm, umm, uhh, honest, to be honest, basically, still, much,
    a lot, yet, else, they, those, these, thing, luckily, unfortunately, thankfully, exactly, right now,
    at the moment, overall, feel, get, got, have, had, like, right, asking]
  zh: [啊, 呀, 吧, 呢, 哦, 噢, 呃, 额, 哈, 啦, 嘛, 了, 的, 那, 那就, 就, 这个, 那个, 请, 请问, 医生,
    大夫, 我, 都, 也, 还, 还是, 已经, 真的, 抱歉, 对不起, 不好意思, 其实, 挺, 比较, 麻烦, 先, 嗯, 恩, 哎, 唉, 诶, 哟, 哇, 耶, 喔, 咯,
    嘞, 呐, 么, 感觉, 觉得, 目前, 暂时, 一下, 样子, 的样子, 帮, 替, 给, 问的, 最高]
