import './ui/looks/looks.css';
import { FEATURES } from './gm/features';
import { openPage } from './gm/open-page';

openPage(FEATURES);
