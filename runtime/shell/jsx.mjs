// Injected wherever the runtime has JSX. Calls to `h` are shorter than the automatic form, which names `children` each time.
export { Fragment, h } from 'preact';
