import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';
import './invitation.css';

export function QrCode({ link }: { link: string }) {
  const picture = useMemo(() => `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`, [link]);
  return <img class="qr-code" src={picture} alt="The QR code of the players’ link" />;
}

/** Over all of a display, to be scanned from across the table. */
export function Invitation({ link }: { link: string }) {
  return (
    <div class="invitation">
      <QrCode link={link} />
      <p>Scan to join, on the same Wi-Fi</p>
      <small>{link}</small>
    </div>
  );
}

/** By which the GM's page tells a second window of its own browser. */
export const invitationChannel = () => new BroadcastChannel(`castellan-invitation${location.pathname}`);
