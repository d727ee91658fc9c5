// A page with no map needs neither the map's tools nor panzoom and the tracer behind them.
export const withoutMaps = {
  name: 'without-maps',
  setup(build) {
    build.onLoad({ filter: /gm[\\/]map[\\/]map-panel\.tsx$/ }, () => ({
      contents: 'export const MapPanel = () => null;',
    }));
  },
};
