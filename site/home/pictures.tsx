import './pictures.css';

export function Pictures() {
  return (
    <div class="pictures">
      <figure class="pictures-gm">
        <img
          src="shots/layout.png"
          alt="A game in progress: the map on the left, an area’s text in the middle, turns and the log on the right"
          draggable={false}
        />
        <figcaption>What you see</figcaption>
      </figure>
      <figure class="pictures-players">
        <img src="shots/player-screen.png" alt="The player screen, with only the explored rooms" draggable={false} />
        <figcaption>What they see</figcaption>
      </figure>
    </div>
  );
}
