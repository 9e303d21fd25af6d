# Model-written, not reviewed by a clinician.
# Concepts that say how another finding behaves. They take no duration or severity of their own,
# and they alone do not make a message medical.

[sudden_onset, worsening, improving, recurrent, not_responding_to_treatment, mild_symptoms,
  worse_after_eating, worse_lying_down, exertional_symptoms, sick_contact, playing_normally,
  drinking_normally, recent_travel, long_journey]
