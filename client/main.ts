import './ui/styles/index.css';
import './app/app.css';
import { header } from './app/header.ts';
import { startRouter } from './app/router.ts';
import { ROUTES } from './app/routes.ts';
import { startUpkeep } from './offline/upkeep.ts';
import { h } from './ui/dom.ts';
import { applyTheme } from './ui/theme.ts';

applyTheme();
const main = h('main');
document.body.prepend(header(), main);
startRouter(ROUTES, main);
startUpkeep();
