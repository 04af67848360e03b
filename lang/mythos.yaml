TYPES:
  ChatMessage:
    ritual: { fr: Rituel accompli, en: Ritual cast }
