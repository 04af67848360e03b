// Loaded into Foundry's process. The test world's GM has no password, so no other machine may reach its port.
const { Server } = require("node:net");

const { listen } = Server.prototype;

Server.prototype.listen = function (first, ...rest) {
  const options = typeof first === "object" && first !== null ? first : { port: first };
  if (!/^\d+$/.test(String(options.port))) return listen.call(this, first, ...rest);
  const callbacks = rest.filter((argument) => typeof argument === "function");
  return listen.call(this, { ...options, host: "127.0.0.1" }, ...callbacks);
};
