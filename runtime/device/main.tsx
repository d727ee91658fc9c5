// What a tablet, a TV or a phone is served. It holds no adventure and no rules.
import '../ui/looks/looks.css';
import { render } from 'preact';
import { ROOT_ELEMENT } from '../contract/page';
import { stayAwake } from '../player/stay-awake';
import { MediaContext } from '../ui/use-picture';
import { DevicePage } from './device-page';
import { FeedContext, TableFeed } from './table-feed';

const root = document.getElementById(ROOT_ELEMENT);

if (root) {
  const feed = new TableFeed();
  stayAwake();
  root.replaceChildren();
  render(
    <FeedContext.Provider value={feed}>
      <MediaContext.Provider value={feed.media}>
        <DevicePage />
      </MediaContext.Provider>
    </FeedContext.Provider>,
    root,
  );
}
