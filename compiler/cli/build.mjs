export async function buildCommand() {}
