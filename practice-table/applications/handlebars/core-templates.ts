const control = (action: string, icon: string, label = action, classes = "combat-control"): string =>
  `<button type="button" class="inline-control icon ${classes}" data-action="${action}"
    aria-label="{{@root.words.${label}}}" data-tooltip-text="{{@root.words.${label}}}"><i class="fa-solid fa-${icon}" inert></i></button>`;

const wide = (action: string, label = action): string =>
  `<button type="button" class="combat-control combat-control-lg" data-action="${action}">{{words.${label}}}</button>`;

const FORM_FOOTER = `<footer class="form-footer">{{#each buttons}}
  <button type="{{#if type}}{{type}}{{else}}button{{/if}}" class="{{cssClass}}" {{#if action}}data-action="{{action}}"{{/if}} {{disabled disabled}}>
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}<span>{{localize label}}</span>
  </button>{{/each}}</footer>`;

/** Our own templates, at the paths where systems expect Foundry's. */
export const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
      {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}{{#if label}}<span>{{localize label}}</span>{{/if}}
    </a>{{/each}}</nav>`,

  "templates/generic/form-footer.hbs": FORM_FOOTER,
  "templates/journal/parts/page-footer.hbs": FORM_FOOTER,
  "templates/journal/parts/page-header.hbs": `<header class="journal-header">
    <input type="text" class="title" name="name" value="{{name}}" aria-label="{{words.name}}"></header>`,

  "templates/sidebar/tabs/combat/header.hbs": `<header class="combat-tracker-header">
    <div class="encounter-controls">
      <div class="control-buttons left flexrow">{{#if user.isGM}}{{#if combat}}
        ${control("rollAll", "users")}${control("rollNPC", "users-gear")}{{/if}}{{/if}}</div>
      <strong class="encounter-title">{{title}}</strong>
      <div class="control-buttons right flexrow">{{#if user.isGM}}
        {{#if combat}}${control("resetAll", "arrow-rotate-left")}${control("endCombat", "trash")}
        {{else}}${control("createCombat", "plus", "createCombat", "")}{{/if}}{{/if}}</div>
    </div></header>`,

  "templates/sidebar/tabs/combat/tracker.hbs": `<ol class="combat-tracker plain">{{#each turns}}
    <li class="combatant {{css}}" data-combatant-id="{{id}}" data-action="activateCombatant">
      <img class="token-image" {{#if img}}src="{{img}}"{{/if}} alt="">
      <div class="token-name"><strong class="name">{{name}}</strong>
        <div class="combatant-controls">{{#if @root.user.isGM}}
          ${control("toggleHidden", "eye-slash", "hide", "combatant-control {{#if hidden}}active{{/if}}")}
          ${control("toggleDefeated", "skull", "defeated", "combatant-control {{#if isDefeated}}active{{/if}}")}{{/if}}
          <div class="token-effects">{{#each effects.icons}}<img class="token-effect" src="{{img}}" alt="{{name}}">{{/each}}</div>
        </div></div>
      <div class="token-initiative">{{#if hasRolled}}<span>{{initiative}}</span>
        {{else if isOwner}}${control("rollInitiative", "dice-d20", "rollInitiative", "combatant-control roll")}{{/if}}</div>
    </li>{{/each}}</ol>`,

  "templates/sidebar/tabs/combat/footer.hbs": `<nav class="combat-controls" aria-label="{{words.combat}}">{{#if combat}}
    {{#if user.isGM}}{{#if combat.round}}
      ${control("previousRound", "backward-step")}${control("previousTurn", "arrow-left")}${wide("endCombat")}
      ${control("nextTurn", "arrow-right")}${control("nextRound", "forward-step")}
    {{else}}${wide("startCombat")}{{/if}}
    {{else if control}}${wide("nextTurn", "endTurn")}{{/if}}{{/if}}</nav>`,
};
