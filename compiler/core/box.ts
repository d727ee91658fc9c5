export const widthOf = (box: { left: number; right: number }) => box.right - box.left;
export const heightOf = (box: { top: number; bottom: number }) => box.bottom - box.top;
