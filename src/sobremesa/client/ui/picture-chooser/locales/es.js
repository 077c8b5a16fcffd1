/** @type {typeof import("./en.js").default} */
export default {
  add: "Añadir una imagen",
  change: "Cambiar la imagen",
  remove: "Quitarla",
  sending: "Enviando la imagen…",
  chosen: "La imagen de la carta",
  hint: "Elige, toma, arrastra o pega una foto de hasta 25 MB. Se borran sus datos de lugar y fecha.",
  problems: {
    not_a_picture: "Eso no es una imagen. Usa un archivo JPEG, PNG, WebP, GIF o HEIC.",
    bad_picture: "No se puede leer esa imagen. Quizá esté dañada: prueba con otra.",
    too_many_pixels: "Esa imagen tiene demasiados píxeles. Usa una copia más pequeña.",
    picture_too_large: "Esa imagen pesa más de 25 MB. Usa una copia más pequeña.",
    too_large: "Esa imagen es demasiado grande para enviarla. Usa una copia más pequeña.",
    pictures_full: "En este servidor no caben más imágenes. La carta también sirve sin ella.",
  },
};
