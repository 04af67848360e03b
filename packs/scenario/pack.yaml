type: Adventure
label: { fr: Scénario, en: Scenario }
hidden: true
