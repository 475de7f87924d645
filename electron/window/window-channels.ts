/** What crosses the bridge beside the service, whose channels are named after its methods. */
export const MENU_CHANNEL = 'menu';
export const FULL_SCREEN_CHANNEL = 'toggleFullScreen';
