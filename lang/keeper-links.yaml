CYZE:
  Link:
    Wrong:
      Word: { fr: "« {word} » n’est pas compris", en: "“{word}” is not understood" }
      Number: { fr: "il faut un nombre entier de {min} à {max}", en: "it needs a whole number from {min} to {max}" }
      Skill:
        { fr: "« {word} » n’est ni une compétence ni un attribut", en: "“{word}” is neither a skill nor an attribute" }
      NoSkill: { fr: "il manque une compétence ou un attribut", en: "it needs a skill or an attribute" }
      NoHazard: { fr: "il manque un danger, comme « chute 6 »", en: "it needs a hazard, such as “fall 6”" }
      Table: { fr: "il faut « physique » ou « mentale »", en: "it needs “physical” or “mental”" }
