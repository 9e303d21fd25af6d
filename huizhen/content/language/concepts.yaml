# Model-written, not reviewed by a clinician.
# Concepts that are read in a way of their own. One that the vocabulary lacks is ignored.

# These say how another finding behaves. They take no duration or severity of their own, and they
# alone do not make a message medical.
qualifiers: [sudden_onset, worsening, improving, recurrent, not_responding_to_treatment,
  mild_symptoms, worse_after_eating, worse_lying_down, exertional_symptoms, sick_contact,
  playing_normally, drinking_normally, recent_travel, long_journey, outdoors_in_tick_country,
  pain_on_jolting, cannot_use_part, heavy_lifting, heat_exposure, malaria_travel]

# To fear or suppose one of these, of a person, is to have the thought.
never_supposed: [suicidal_thoughts, suicide_plan, self_harm, harm_to_others, death_wish]

# Events that are also named as family history, and in questions about treatment.
diagnoses: [heart_attack, stroke]

# These count only as a demand made now: not as a question, a piece of advice or a memory.
demands: [asks_for_ambulance]

# What an onlooker feels. These do not make the onlooker the patient.
reactions: [anxiety, panic_attack, low_mood, agitation, tremor, insomnia]
