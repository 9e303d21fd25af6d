# Model-written, not reviewed by a clinician.
# Pressure on the spinal cord and its nerves.

cauda_equina:
  needs: hospital
  when: >-
    (
      saddle_numbness
      and (
        sudden_onset or back_pain or sciatica or leg_weakness or urinary_incontinence or urinary_retention
        or bowel_incontinence or weak_stream
      )
    )
    or (
      (back_pain or sciatica)
      and (
        urinary_retention or bowel_incontinence or urinary_incontinence or (leg_weakness and weak_stream)
      )
    )
    or ((back_pain or sciatica) and leg_weakness and (sudden_onset or cannot_bear_weight))
    or (saddle_numbness and (injury or fall or heavy_lifting))
  reason:
    en: Back pain with numbness between the legs, or a change in bladder or bowel control, can be crushed spinal
      nerves.
    zh: 腰背痛伴会阴麻木或大小便失控，可能是马尾神经受压。
  advice: &go
    en: Go to an emergency department now, even if it eases. Note when it began, and take nothing to eat or drink in
      case a procedure is needed.
    zh: 即使有所缓解，也请马上去急诊。记下开始的时间，先不要吃喝，以备需要手术或其他处理。

cord_compression:
  needs: hospital
  when: >-
    (back_pain or neck_pain)
    and (
      (
        limb_weakness
        and (
          cancer
          or ((fever or temperature >= 38) and not common_cold and not body_aches)
          or worsening or cannot_bear_weight or unsteadiness
        )
      )
      or (cancer and (numbness or unsteadiness or cannot_bear_weight or weak_stream))
    )
    or (back_pain and leg_weakness and numbness and not sciatica)
  reason:
    en: Spinal pain with growing weakness can mean pressure on the spinal cord.
    zh: 脊柱疼痛伴有加重的无力，可能是脊髓受压。
  advice: *go

spinal_infection:
  needs: hospital
  when: >-
    back_pain
    and (fever or temperature >= 38)
    and (injecting_drugs or spinal_tenderness or immunocompromised or immunosuppressant or chemotherapy)
  reason:
    en: Back pain and fever with this background can be an abscess in the spine.
    zh: 有这样的情况又出现腰背痛和发烧，可能是脊柱感染或脓肿。
  advice: *go

needs_checking:
  when: >-
    (saddle_numbness and not (lay_on_limb or shook_it_off))
    or (back_pain and (cancer or leg_weakness))
    or (back_pain and weight_loss and (night_sweats or night_pain or fever or temperature >= 38))
  level: urgent
  reason:
    en: These signs can come from pressure on spinal nerves and need checking within a day.
    zh: 这些表现可能与脊神经受压有关，应在一天内检查。
  advice:
    en: Arrange to be seen today. If it gets worse, or brings fainting, confusion or trouble breathing, call for an
      ambulance.
    zh: 请今天就去就诊。如果加重，或出现晕倒、神志不清、呼吸困难，立即叫救护车。
