/** @type {typeof import("./en.js").default} */
export default {
  add: "Adicionar uma imagem",
  change: "Trocar a imagem",
  remove: "Remover a imagem",
  sending: "Enviando a imagem…",
  chosen: "A imagem da carta",
  hint: "Escolha, tire, arraste ou cole uma foto de até 25 MB. O local e a data dela são apagados.",
  problems: {
    not_a_picture: "Isso não é uma imagem. Use um arquivo JPEG, PNG, WebP, GIF ou HEIC.",
    bad_picture: "Não foi possível ler essa imagem. Ela pode estar danificada: tente outra.",
    too_many_pixels: "Essa imagem tem pixels demais. Use uma cópia menor.",
    picture_too_large: "Essa imagem tem mais de 25 MB. Use uma cópia menor.",
    too_large: "Essa imagem é grande demais para enviar. Use uma cópia menor.",
    pictures_full: "Não cabem mais imagens neste servidor. A carta também funciona sem ela.",
  },
};
