import type { AppOf, Feature } from '../../ui/app';
import { FightButtons, followFights } from './fight-buttons';
import { GridLayer } from './grid-layer';
import { placeMarkers } from './markers';
import { TokenMenuItems } from './menu-items';
import { tokenRules } from './rules';
import { TemplateLayer, templateTools } from './template-tools';
import { TokenBar } from './token-bar';
import { TokenLayer } from './token-layer';

export const tokensFeature = {
  rules: tokenRules,
  slots: { fightButtons: FightButtons, overMap: TokenBar, mapMenu: TokenMenuItems },
  mapTools: [placeMarkers, ...templateTools],
  mapLayers: [GridLayer, TemplateLayer, TokenLayer],
  start: followFights,
} satisfies Feature<AppOf<typeof tokenRules>>;
