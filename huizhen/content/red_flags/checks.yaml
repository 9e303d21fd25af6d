# Model-written, not reviewed by a clinician.
# The patient has said yes to one of emergency_signs.yaml.

yes_to_a_check:
  when: unnamed_danger
  reason:
    en: You have said that one of the signs of an emergency is there now.
    zh: 您确认现在有急症的表现。
  advice:
    en: Do not drive, and stay with someone. Keep any medicine packs at hand. Lay anyone who is hard to wake on their side.
    zh: 不要自己开车，身边要有人陪同，把在用的药带上。很难叫醒的人，让其侧躺。
