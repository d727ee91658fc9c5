import type { AppOf } from '../../ui/app';
import { Button, CrossButton, menuItem } from '../../ui/button';
import type { Closes } from '../../ui/dialog';
import { Field, FormDialog, type Submit } from '../../ui/form';
import { Row } from '../../ui/layout';
import { Menu } from '../../ui/menu';
import { Panel } from '../../ui/panel';
import { useApp, useFields } from '../../ui/use-game';
import { readingOf } from '../areas/reading';
import { turnRules } from '../turns/rules';
import { nextTime, timeOf, timeRules } from './rules';
import { DAY, dayOf, HOUR, hourText, timeText, WATCH } from './units';
import './time.css';

const MORNING = 6 * HOUR;

export const STEPS = [
  { id: 'pass-hour', label: '+ hour', name: 'pass an hour', minutes: () => HOUR },
  { id: 'pass-watch', label: '+ watch', name: 'pass a watch', minutes: () => WATCH },
  { id: 'pass-day', label: '+ day', name: 'pass a day', minutes: () => DAY },
  {
    id: 'pass-night',
    label: 'morning',
    name: 'pass the night',
    minutes: (now: number) => nextTime(now, MORNING) - now,
  },
];

export function passTime(app: AppOf<typeof timeRules>, { minutes }: (typeof STEPS)[number]): void {
  const { act, session } = app.game;
  act({ type: 'passTime', minutes: minutes(timeOf(session.value)), open: readingOf(app).entry.value?.id });
}

/** Asks for a day and an hour, and for an event its name. */
function TimeDialog({ close, isEvent }: Closes & { isEvent?: boolean }) {
  const { act, session } = useApp(timeRules).game;
  const usual = timeOf(session.value) + (isEvent ? HOUR : 0);
  const submit: Submit = (field) => {
    const [hour = 0, minute = 0] = field('hour').split(':').map(Number);
    const at = (Number(field('day')) - 1) * DAY + hour * HOUR + minute;
    act(isEvent ? { type: 'addEvent', name: field('name'), at } : { type: 'setTime', at });
  };
  return (
    <FormDialog title={isEvent ? 'Set an event' : 'Set the time'} verb="set" submit={submit} close={close}>
      {isEvent && <Field label="What happens" class="grow" name="name" required placeholder="The ship sails" />}
      <Row>
        <Field label="Day" type="number" name="day" required min={1} max={9999} defaultValue={dayOf(usual)} />
        <Field label="Hour" type="time" name="hour" required defaultValue={hourText(usual)} />
      </Row>
    </FormDialog>
  );
}

export const EventDialog = ({ close }: Closes) => <TimeDialog close={close} isEvent />;

function Options() {
  const app = useApp(timeRules, turnRules);
  const { act } = app.game;
  const { isTimeShown, prep } = useFields(timeRules, 'isTimeShown', 'prep');
  const isByWatch = !!prep.houseRules.isByWatch;

  return (
    <Menu label="time options">
      {menuItem('set an event', () => (app.dialog.value = EventDialog))}
      {menuItem('set the time', () => (app.dialog.value = TimeDialog))}
      {menuItem('show to players', () => act({ type: 'showTime', on: !isTimeShown }), isTimeShown)}
      {menuItem(
        'check wandering by the watch',
        () => act({ type: 'setRules', rules: { isByWatch: !isByWatch } }),
        isByWatch,
      )}
      {menuItem('put the clock away', () => act({ type: 'keepTime', on: false }))}
    </Menu>
  );
}

export function TimePanel() {
  const app = useApp(timeRules);
  const { act, session } = app.game;
  const { isTimeKept, events } = useFields(timeRules, 'isTimeKept', 'events', 'turn', 'timeAtStart');
  if (!isTimeKept) return null;
  const now = timeOf(session.value);
  return (
    <Panel id="time" title={timeText(now)} aside={<Options />}>
      <Row>
        {STEPS.map((step) => (
          <Button key={step.name} class="grow" title={step.name} onClick={() => passTime(app, step)}>
            {step.label}
          </Button>
        ))}
      </Row>
      {events.map(({ name, at }, index) => (
        <div key={index} class="row time-event" data-due={at <= now}>
          <b class="figures">{dayOf(at) === dayOf(now) ? hourText(at) : timeText(at)}</b>
          <span class="grow">{name}</span>
          <CrossButton label={`remove ${name}`} onClick={() => act({ type: 'removeEvent', index })} />
        </div>
      ))}
    </Panel>
  );
}
