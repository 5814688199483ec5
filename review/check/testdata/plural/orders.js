export function summarise(orders, pageSize) {
  const paidOrder = orders.filter((order) => order.paid); // want "try paidOrders"
  const totalPage = 3; // want "try totalPages"
  const totalPrice = 40;
  return [paidOrder, totalPage, totalPrice];
}
